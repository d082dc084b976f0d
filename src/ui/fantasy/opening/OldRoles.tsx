import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRole, takeRole, unplayed } from '../../../games/fantasy/opening/roles.ts';
import { type FantasyState, nameOf, playerOf } from '../../../games/fantasy/state.ts';
import type { Action } from '../../../table/gate.ts';
import type { Id } from '../../../table/ids.ts';
import { seatName } from '../../../table/state.ts';
import { useTable } from '../../at-table/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { finder, Search } from '../../history/Search.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { KeptFace } from '../library/KeptFace.tsx';
import { copyOf, traitLine, useKept } from '../library/kept.ts';

const SHOWN = 30;
const SEARCH_FROM = 8;

/** The characters that nobody is playing, and those that this phone keeps. */
export function OldRoles({ session, seat, onClose }: { session: Id; seat: Id; onClose(): void }): VNode {
  const { state, act } = useTable<FantasyState>();
  const [query, setQuery] = useState('');
  const kept = useKept() ?? [];
  const free = unplayed(state)
    .reverse()
    .sort((a, b) => +(b.seat === seat) - +(a.seat === seat));
  const options = [
    ...free.map((sheet) => ({
      id: sheet.id,
      face: <Face of={sheet.id} />,
      name: nameOf(state, sheet.id),
      detail: `${playerOf(state, sheet.id)} · ${traitLine(copyOf(state, sheet))}`,
      action: takeRole(session, seat, sheet.id),
    })),
    ...kept
      .filter(
        ({ id, name }) => !state.characters[id] && !free.some((held) => held.seat === seat && held.name.value === name),
      )
      .map((sheet) => ({
        id: sheet.id,
        face: <KeptFace sheet={sheet} />,
        name: sheet.name,
        detail: `My characters · ${traitLine(sheet)}`,
        action: makeRole(session, seat, sheet),
      })),
  ];
  const matches = finder(query);
  const found = options.filter(({ name, detail }) => matches(`${name} ${detail}`));
  const take = async (name: string, action: Action<FantasyState>): Promise<unknown> =>
    (await act(action, `${seatName(state, seat)} plays ${name}.`)) && onClose();
  return (
    <Sheet title="An existing character" onClose={onClose}>
      <p class="soft">
        {options.length > 0
          ? 'Take one that the draw hints at. Its sheet and its List entries go to whoever plays it.'
          : 'No named character is free at this table, and this phone keeps none under My characters.'}
      </p>
      {options.length >= SEARCH_FROM && <Search label="Search the characters" query={query} onInput={setQuery} />}
      <Rows>
        {found.slice(0, SHOWN).map(({ id, face, name, detail, action }) => (
          <Row key={id} face={face} title={name} detail={detail} onClick={() => take(name, action)} />
        ))}
      </Rows>
      {found.length > SHOWN && <p class="soft">Search to find the other {found.length - SHOWN}.</p>}
    </Sheet>
  );
}
