import type { VNode } from 'preact';
import { previousSession } from '../../table/ending/recap.ts';
import type { Role } from '../../table/story/story.ts';
import { storyOf } from '../../table/story/story.ts';
import { t } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { recapOf } from '../story/recap.ts';
import { Linked } from '../world/Linked.tsx';
import './ending.css';

const Earlier = lazy(async () => (await import('../convention/Earlier.tsx')).Earlier, 'extras');

interface Props {
  session: string;
  title: string;
  text: string;
  cast: readonly Role[];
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
  const { state, game, session, open } = useTable();
  const last = previousSession(state, session?.id);
  if (!last && state.convention.origin?.earlier.length) return <Earlier />;
  if (!last) return null;
  const story = storyOf(state, game.rules, last.id, wording);
  const text = recapOf(state, story);
  if (!text) return null;
  return (
    <section class="previously" aria-label={t('Previously')}>
      <Panel tone="framed">
        <RecapText session={last.id} title={t('Previously')} text={text} cast={story.cast} />
        <Button look="quiet" small onClick={() => open(`recap/${last.id}`)}>
          {t('Read the whole recap')}
        </Button>
      </Panel>
    </section>
  );
}
