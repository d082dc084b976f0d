import { minorTelling, type Telling, telling } from '../../log/telling.ts';
import { PreparedEntered, ScenarioRun } from '../../table/scenario/events.ts';
import { LineTold, SceneBegun } from '../../table/stage/beats.ts';
import { CharacterPlaced } from '../../table/stage/places.ts';
import { SecretRevealed } from '../../table/stage/revealing.ts';
import type { TableState } from '../../table/state.ts';
import { scenesOn } from '../../table/story/moment.ts';
import { joined, t } from '../../words/t.ts';
import { nameOf, seatName } from '../context/names.ts';

export const stageTellings: Telling<TableState>[] = [
  telling(SceneBegun, ({ session, name }, state: TableState, { id, table }) => {
    const scenes = scenesOn(state, session ?? table);
    return scenes.at(-1)?.id === id ? t('Scene {number}: {name}', { number: scenes.length, name }) : null;
  }),
  telling(LineTold, ({ text }) => text),
  minorTelling(CharacterPlaced, ({ character, isHere }, state: TableState, { id, action }) => {
    if (id !== action) return null;
    const name = nameOf(state, character);
    return isHere ? t('{name} came into the scene.', { name }) : t('{name} left the scene.', { name });
  }),
  telling(SecretRevealed, ({ character, words }, state: TableState) =>
    t('A secret came out: {words}', {
      words: joined([character && nameOf(state, character), words], ', '),
    }),
  ),
  telling(ScenarioRun, ({ title }) =>
    title ? t('The scenario was “{title}”.', { title }) : t('The session had been prepared.'),
  ),
  telling(PreparedEntered, ({ session, seat, characters: [entered], pages: [page] }, state: TableState) => {
    if (!entered) return t('“{title}” was handed out.', { title: page?.page.name ?? '' });
    const name = nameOf(state, entered.id);
    if (state.characters[entered.id]?.seat !== seat) return null;
    return seat === null || seat === state.sessions[session]?.gm
      ? t('Enter {name}.', { name })
      : t('{player} picked up {name}.', { player: seatName(state, seat), name });
  }),
];
