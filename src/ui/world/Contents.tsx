import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { NOTE_TOPICS } from '../../table/state.ts';
import { gistOf, type Page } from '../../table/world/page.ts';
import type { World } from '../../table/world/world.ts';
import { dirOf, t, translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Icon } from '../kit/Icon.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Row } from '../kit/Row.tsx';
import { sessionCount } from './captions.ts';
import { PageFace, Part } from './parts.tsx';
import { topicNames } from './topic-names.ts';

/** Every page by topic: those of the latest session first. */
export function Contents({ world }: { world: World }): VNode {
  const { state } = useTable();
  const pages = useMemo(() => {
    const places = new Map(Object.keys(state.sessions).map((id, at) => [id, at]));
    const latest = ({ sessions }: Page): number => places.get(sessions.at(-1)?.id ?? '') ?? -1;
    const people = world.pages.filter(({ topic }) => topic === 'person');
    return [
      ...people.sort((a, b) => latest(b) - latest(a) || b.story.length - a.story.length),
      ...world.pages.filter(({ topic }) => topic !== 'person').reverse(),
    ];
  }, [world]);
  return (
    <>
      {pages.length === 0 && (
        <Empty icon="book" title={t('The world fills itself')}>
          <p>
            {t(
              'Every named character gets a page as you play. Note a place, a thing or a piece of lore, and it does too.',
            )}
          </p>
        </Empty>
      )}
      {NOTE_TOPICS.map((topic) => (
        <Part
          key={topic}
          title={topicNames(topic).many}
          items={pages.filter((page) => page.topic === topic)}
          first={topic === 'person' ? 9 : 5}
          as={topic === 'person' ? 'gallery' : 'rows card'}
        >
          {(page) => (topic === 'person' ? <Tile key={page.id} page={page} /> : <PageRow key={page.id} page={page} />)}
        </Part>
      ))}
    </>
  );
}

function Tile({ page }: { page: Page }): VNode {
  const { open } = useTable();
  const sessions = page.form === 'character' ? page.sessions.length : 0;
  return (
    <li>
      <button type="button" onClick={() => open(`world/page/${page.id}`)}>
        <PageFace page={page} size="large" />
        <b class="two-lines" dir="auto">
          {page.name}
        </b>{' '}
        {sessions > 0 && <span class="soft">{sessionCount(sessions)}</span>}
      </button>
    </li>
  );
}

export function PageRow({ page, isPrivate }: { page: Page; isPrivate?: boolean }): VNode {
  const { state, open } = useTable();
  const detail = state.notes[page.id]?.rivals.length
    ? t('Edited on two phones')
    : gistOf({ ...page, part: translate(page.part) });
  return (
    <Row
      face={isPrivate ? <Icon name="lock" /> : page.form !== 'jotting' && <PageFace page={page} />}
      title={page.name}
      detail={
        detail && (
          <span class="two-lines" dir={dirOf(detail)}>
            {detail}
          </span>
        )
      }
      onClick={() => open(`world/page/${page.id}`)}
    />
  );
}
