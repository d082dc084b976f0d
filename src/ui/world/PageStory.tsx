import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { linksOf, passagesOn } from '../../table/world/links.ts';
import { isSaid, type Page, type PageMoment } from '../../table/world/page.ts';
import type { World } from '../../table/world/world.ts';
import { dotted, isolated, t } from '../../words/t.ts';
import { sessionTitle } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { captionOf } from '../story/sentences.ts';
import { MoreTies } from '../ties/Neighbours.tsx';
import { sections } from './captions.ts';
import { Linked } from './Linked.tsx';
import { Prose } from './Prose.tsx';
import { PageChip, Part } from './parts.tsx';
import { useAnnals } from './use-annals.ts';

/** What a page has written by itself, the latest first. */
export function PageStory({ page, world }: { page: Page; world: World }): VNode {
  const { state, open } = useTable();
  const annals = useAnnals();
  const { id, story, sessions, form } = page;
  const pagesAt = (ids: Id[]): Page[] => [...new Set(ids)].flatMap((other) => world.byId.get(other) ?? []);
  const mentions = useMemo(
    () =>
      pagesAt(
        linksOf(world)
          .mentioning(page, world.pages.flatMap(passagesOn))
          .map(({ on }) => on),
      ),
    [page],
  );
  const told = useMemo(() => {
    // A character's own sessions are listed already.
    const own = new Set(form === 'character' ? sessions.map((when) => when.id) : []);
    const others = annals?.passages.filter(
      (passage) => passage.id === passage.session || !own.has(passage.session ?? ''),
    );
    const found = linksOf(world).mentioning(page, others ?? []);
    const pathOf = ({ id, session }: (typeof found)[0]): string =>
      id === session ? `recap/${id}` : `world/chronicle/${session ?? ''}`;
    return [...new Map(found.map((passage) => [passage.title, pathOf(passage)]))];
  }, [page, annals]);
  const chip = ([title, path]: string[]): VNode => (
    <li key={title}>
      <button type="button" class="chip" onClick={() => open(path ?? '')}>
        {title}
      </button>
    </li>
  );
  const pageChip = (other: Page): VNode => (
    <li key={other.id}>
      <PageChip page={other} />
    </li>
  );
  return (
    <>
      {sections().map(([title, kinds]) => (
        <Part
          key={title}
          title={title}
          items={story.filter(({ kind }) => kinds.includes(kind)).reverse()}
          first={6}
          as="beats"
        >
          {(moment, at) => <MomentLine key={moment.id + at} on={id} moment={moment} />}
        </Part>
      ))}
      <Part title={t('It is said')} items={mentions.filter((other) => other.form === 'jotting')} first={6} as="beats">
        {(fact) => (
          <li key={fact.id}>
            <Prose id={fact.id} on={id} text={fact.words} world={world} />
          </li>
        )}
      </Part>
      <MoreTies page={page} world={world} />
      <Part title={t('Sessions')} items={form === 'character' ? sessions.toReversed() : []} first={8} as="chips">
        {(when) =>
          state.sessions[when.id] ? (
            chip([sessionTitle(when), `world/chronicle/${when.id}`])
          ) : (
            <li key={when.id} class="chip soft">
              {sessionTitle(when)}
            </li>
          )
        }
      </Part>
      <Part
        title={t('Mentioned in')}
        items={[...mentions.filter((other) => other.form !== 'jotting'), ...told]}
        first={12}
        as="chips"
      >
        {(where) => (Array.isArray(where) ? chip(where) : pageChip(where))}
      </Part>
    </>
  );
}

function MomentLine({ on, moment }: { on: Id; moment: PageMoment }): VNode {
  const { id, words, was, when, other } = moment;
  const linked = <Linked id={id} on={on} text={words} session={when?.id} />;
  const caption = captionOf(moment);
  return (
    <li>
      {other && <Face of={other} size="small" />}
      <p>
        {was && <s>{isolated(was)}</s>}
        {was && words && ' → '}
        {words ? isSaid(moment) ? <q>{linked}</q> : linked : !was && caption}{' '}
        <span class="soft">{dotted((words || was) && caption, when && sessionTitle(when))}</span>
      </p>
    </li>
  );
}
