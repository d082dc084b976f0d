import type { VNode } from 'preact';
import { type Player, previousSession } from '../../table/ending/recap.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Linked } from '../world/Linked.tsx';
import { recapOf } from './recap.ts';
import { useEnding } from './use-ending.ts';
import './ending.css';

const Earlier = lazy(async () => (await import('../convention/Earlier.later.tsx')).Earlier, 'later');

interface Props {
  session: string;
  title: string;
  text: string;
  cast: readonly Player[];
}

export function RecapText({ session, title, text, cast }: Props): VNode {
  return (
    <>
      <div class="recap-cast">
        {cast.map(({ character }) => (
          <Face key={character} of={character} />
        ))}
      </div>
      <h2 class="centred">
        <bdi>{title}</bdi>
      </h2>
      <article class="recap" aria-label={t('The story')}>
        {text.split(/\n\s*\n/).map((paragraph, at) => (
          <p key={at} class={paragraph.startsWith('— ') ? 'centred voice' : 'written'} dir="auto">
            <Linked id={session} session={session} text={paragraph} />
          </p>
        ))}
      </article>
    </>
  );
}

/** The last session's recap, to read aloud as the next begins. */
export function Previously(): VNode | null {
  const { state, session, open } = useTable();
  const own = useEnding();
  const last = previousSession(state, session?.id);
  if (!last && state.convention.origin?.earlier.length) return <Earlier />;
  if (!own || !last) return null;
  const tale = own.tale(state, last.id);
  const text = recapOf(state, last, tale);
  if (!text) return null;
  return (
    <section class="previously" aria-label={t('Previously')}>
      <Panel tone="framed">
        <RecapText session={last.id} title={t('Previously')} text={text} cast={tale.cast} />
        <Button look="quiet" small onClick={() => open(`recap/${last.id}`)}>
          {t('Read the whole recap')}
        </Button>
      </Panel>
    </section>
  );
}
