import { endingOf } from '../../table/ending/ending.ts';
import { sentence } from '../../table/ending/recap.ts';
import type { TableState } from '../../table/state.ts';
import type { Story } from '../../table/story/story.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { passagesOf } from './sentences.ts';

function castText(state: TableState, { cast, gms }: Story, namesPlayers: boolean): string {
  const players = cast.filter(({ isGms }) => !isGms);
  const met = cast.filter(({ isGms }) => isGms).map(({ name }) => name);
  const billed = players.map(({ name, seat }) => (namesPlayers ? `${name} (${seatName(state, seat)})` : name));
  const opening =
    namesPlayers && gms.length > 0
      ? t('This is the story of {cast}, as told with {name}.', {
          cast: billed,
          name: gms.map((gm) => seatName(state, gm)),
        })
      : t('This is the story of {cast}.', { cast: billed });
  return [
    players.length > 0 && opening,
    ...players.map(({ name, aim }) => aim && sentence(t('{name} had one aim: {aim}', { name, aim }))),
    met.length > 0 &&
      (players.length > 0
        ? t('In their path stood {cast}.', { cast: met })
        : t('This is the story of {cast}.', { cast: met })),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The session in paragraphs, unless someone has edited it. Empty if nothing is known of it. */
export function recapOf(state: TableState, story: Story, namesPlayers = true): string {
  const edited = endingOf(state, story.stage).recap?.value;
  if (edited) return edited;
  const passages = passagesOf(story.moments);
  const textsOf = (kind: string): string[] =>
    passages.flatMap(({ moment, text }) => (moment.kind === kind ? text : []));
  const facts = textsOf('fact');
  return [
    castText(state, story, namesPlayers),
    ...passages.flatMap(({ moment: { kind }, text }) => (kind === 'epilogue' || kind === 'fact' ? [] : text)),
    textsOf('epilogue').join('\n'),
    facts.length > 0 && `${t('And this much is now known.')} ${facts.join(' ')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
