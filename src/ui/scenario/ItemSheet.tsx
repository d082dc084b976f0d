import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { t } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Form } from '../kit/Field.tsx';
import { toast } from '../kit/toast.tsx';
import { ChoosePicture } from '../pictures/ChoosePicture.tsx';
import { dataUrl } from '../pictures/data-url.ts';
import { save } from './library.ts';
import { PreparedPicture } from './parts.tsx';

export interface Editing {
  game: Game;
  scenario: Scenario;
  at: number;
  onClose(): void;
}

type List = 'ready' | 'others' | 'scenes' | 'handouts';

interface Props<Part extends List> extends Editing {
  part: Part;
  title: string;
  /** As the fields have it now. */
  item: Scenario[Part][number];
  /** What else changes along with it. Null when it is removed. */
  along?(item: Scenario[Part][number] | null): Partial<Scenario>;
  /** Forgets the draft. */
  done(): void;
  children: ComponentChildren;
}

/** What the sheets of a character, a scene and a handout share: the picture, saving, moving and removing. */
export function ItemSheet<Part extends List>(props: Props<Part>): VNode {
  const { game, scenario, part, at, title, item, along, done, onClose, children } = props;
  const list: { picture?: string }[] = scenario[part];
  // Too large for a draft, which is stored at every letter.
  const [picture, setPicture] = useState(list[at]?.picture);
  const isCharacter = part === 'ready' || part === 'others';
  const keep = async (kept: typeof item | null, to = at): Promise<boolean> => {
    const changed = list.toSpliced(at, 1).toSpliced(to, 0, ...(kept ? [{ ...kept, picture }] : []));
    if (!(await save(game.rules, { ...scenario, ...along?.(kept), [part]: changed }))) return false;
    done();
    onClose();
    return true;
  };
  const remove = async (): Promise<unknown> =>
    (await keep(null)) && toast(t('Removed.'), { label: t('Undo'), run: () => save(game.rules, scenario) });
  return (
    <BottomSheet title={title} onClose={onClose}>
      <Form onSubmit={() => keep(item)}>
        {children}
        <PreparedPicture url={picture} />
        <div class="pair">
          <ChoosePicture
            use={isCharacter ? 'portrait' : 'map'}
            small
            onChosen={(jpeg) => setPicture(dataUrl(jpeg.bytes))}
          >
            {picture ? t('Change it') : t('Add a picture')}
          </ChoosePicture>
          {picture && (
            <Button small onClick={() => setPicture(undefined)}>
              {t('No picture')}
            </Button>
          )}
        </div>
        <Button look="primary" submit>
          {t('Save')}
        </Button>
        {at < list.length && (
          <div class="pair">
            {at > 0 && (
              <Button look="quiet" icon="up" onClick={() => keep(item, at - 1)}>
                {t('Move up')}
              </Button>
            )}
            <Button look="quiet" onClick={remove}>
              {t('Remove')}
            </Button>
          </div>
        )}
      </Form>
    </BottomSheet>
  );
}
