import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import type { Character } from '../../table/character/record.ts';
import { previousSession } from '../../table/ending/recap.ts';
import type { Session } from '../../table/state.ts';
import { isLatest, returningAfter } from '../../table/story/night.ts';
import type { Story } from '../../table/story/story.ts';
import { dirOf, t } from '../../words/t.ts';
import { nameOf, sessionTitle } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face, useLook } from '../faces/Face.tsx';
import { dayOf } from '../history/dates.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { catchUpOf, cliffhangerOf } from '../story/highlights.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { Entries } from './Entries.tsx';
import { NextDate } from './NextDate.tsx';
import { returningTitle } from './returning.ts';
import { ThreeLines } from './ThreeLines.tsx';

/** Between sessions. `empty` is for a table at which nothing has happened. */
export function StorySoFar({ empty }: { empty: VNode }): VNode {
  const { state, game } = useTable();
  const last = previousSession(state);
  if (last) return <SinceLast last={last} />;
  return catchUpOf(state, game.rules).length > 0 ? <ThreeLines /> : empty;
}

function SinceLast({ last }: { last: Session }): VNode {
  const { state, game, seat, open } = useTable();
  const story = useStageStory(last.id);
  const due = returningAfter(state, game.rules, story);
  const isNew = !Object.values(state.sessions).some(({ present }) => present.includes(seat ?? ''));
  const played = story.cast.flatMap(({ character, isGms }) => (isGms ? [] : character));
  // Someone who missed last time still has a character.
  const older = last.present.includes(seat ?? '') ? [] : Object.keys(state.characters).reverse();
  const mine = [...due, ...played, ...older].map((id) => state.characters[id]).find((one) => one?.seat === seat);
  const lines = isNew ? [] : cliffhangerOf(state, game.rules, story, mine?.id);
  const others = due.filter((id) => id !== mine?.id);
  const returning = others.length > 0 && <Returning characters={others} isDue />;
  return (
    <>
      {isNew && <ThreeLines />}
      {mine ? <Mine character={mine} due={due} story={story} /> : returning}
      {lines.length > 0 && (
        <Panel title={t('Last time')} aside={<span class="soft">{dayOf(last.started)}</span>} quiet>
          <Entries entries={lines} />
        </Panel>
      )}
      <div class="pair">
        <Button label={`${t('The whole story')}: ${sessionTitle(last)}`} onClick={() => open(`recap/${last.id}`)}>
          {t('The whole story')}
        </Button>
        <Button onClick={() => open(`recap/${last.id}/share`)}>{t('Share the night')}</Button>
      </div>
      <NextDate />
      {mine && returning}
    </>
  );
}

function Mine({ character, due, story }: { character: Character; due: Id[]; story: Story }): VNode {
  const { state, game, open } = useTable();
  const { id, left, retired, aim } = character;
  const name = nameOf(state, id);
  const list = game.rules.list?.(state).filter(({ crossed }) => !crossed);
  const place = (list?.findIndex((entry) => entry.character === id) ?? -1) + 1;
  const epilogue = story.moments.find(({ kind, who }) => kind === 'epilogue' && who[0] === id)?.words;
  const standing = (): string => {
    if (left) return t('Free to adopt');
    if (retired) return t('Retired');
    if (!list) return '';
    if (place === 0) return t('Not on the List');
    if (place === 1) return t('First on the List');
    return due.includes(id)
      ? t('Number {place} on the List', { place })
      : t('Waiting at number {place} on the List', { place });
  };
  return (
    <section class="card framed hero" data-colour={useLook(id).colour} aria-label={t('Your character')}>
      <button type="button" onClick={() => open(`character/${id}`)}>
        <Face of={id} size="large" />
        <b>{due.includes(id) || (!list && !retired) ? t('{name} will return', { name }) : <bdi>{name}</bdi>}</b>{' '}
        <span class="soft">{standing()}</span>
      </button>
      {(epilogue || aim.value) && (
        <p class="voice written" dir={dirOf(epilogue || aim.value)}>
          {epilogue ? <q>{epilogue}</q> : aim.value}
        </p>
      )}
    </section>
  );
}

function Returning({ characters, isDue }: { characters: Id[]; isDue: boolean }): VNode {
  const { state } = useTable();
  const title = returningTitle(characters.length, isDue);
  return (
    <section class="card framed returning" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <ul>
        {characters.map((id) => (
          <li key={id}>
            <Face of={id} size="large" />
            <bdi>{nameOf(state, id)}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** How a recap ends. */
export function NextTime({ story }: { story: Story }): VNode {
  const { state, game } = useTable();
  const characters = returningAfter(state, game.rules, story);
  const isDue = isLatest(state, story.stage);
  return (
    <>
      {(isDue || characters.length > 0) && <Returning characters={characters} isDue={isDue} />}
      {isDue && <NextDate />}
    </>
  );
}
