import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import { Pronouns } from '../care/Pronouns.tsx';
import { Icon } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Face, useLook } from './Face.tsx';
import { colourName, emblemName } from './names.ts';

const FacePicker = lazy(async () => (await import('./FacePicker.tsx')).FacePicker, 'extras');

/** The head of a sheet: a large face, which a tap changes, over a few words on who this is. */
export function Portrait({ of, children }: { of: Id; children?: ComponentChildren }): VNode {
  const [isPicking, setPicking] = useState(false);
  const { emblem, colour } = useLook(of);
  return (
    <div class="portrait" data-colour={colour}>
      <button
        type="button"
        aria-label={t('Emblem: {colour} {emblem}', { colour: colourName(colour), emblem: emblemName(emblem) })}
        onClick={() => setPicking(true)}
      >
        <Face of={of} size="portrait" />
        <Icon name="edit" />
      </button>
      {children}
      <Pronouns of={of} small />
      {isPicking && <FacePicker of={of} onClose={() => setPicking(false)} />}
    </div>
  );
}
