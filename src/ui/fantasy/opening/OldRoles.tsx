import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { takeRole, unplayed } from '../../../games/fantasy/opening/roles.ts';
import { fantasy } from '../../../games/fantasy/ruleset.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { dotted, t } from '../../../words/t.ts';
import { nameOf, seatName, traitsLine } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { finder, Search } from '../../history/Search.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { whoPlays } from '../labels.ts';

const SHOWN = 30;
const SEARCH_FROM = 8;

/** The characters that nobody is playing. */
export function OldRoles({ session, seat, onClose }: { session: Id; seat: Id; onClose(): void }): VNode {
  const at = useTable<FantasyState>();
  const { state, act, open } = at;
  const [query, setQuery] = useState('');
  const free = unplayed(state)
    .reverse()
    .sort((a, b) => +(b.seat === seat) - +(a.seat === seat));
  const options = free.map((sheet) => ({
    id: sheet.id,
    name: nameOf(state, sheet.id),
    detail: dotted(whoPlays(at, sheet.id), traitsLine(fantasy, sheet)),
  }));
  const matches = finder(query);
  const found = options.filter(({ name, detail }) => matches(`${name} ${detail}`));
  const take = async (name: string, character: Id): Promise<unknown> =>
    (await act(
      takeRole(session, seat, character),
      t('{player} plays {name}.', { player: seatName(state, seat), name }),
    )) && onClose();
  return (
    <BottomSheet title={t('An existing character')} onClose={onClose}>
      <p class="soft">
        {options.length > 0
          ? t('Take one that the draw hints at. Its sheet and its List entries go to whoever plays it.')
          : t('No named character is free at this table.')}
      </p>
      {options.length >= SEARCH_FROM && <Search label={t('Search the characters')} query={query} onInput={setQuery} />}
      <Rows>
        {found.slice(0, SHOWN).map(({ id, name, detail }) => (
          <Row key={id} face={<Face of={id} />} title={name} detail={detail} onClick={() => take(name, id)} />
        ))}
      </Rows>
      {found.length > SHOWN && <p class="soft">{t('Search to find the other {n}.', { n: found.length - SHOWN })}</p>}
      <Button icon="cards" onClick={() => open('arrive')}>
        {t('Bring your own character')}
      </Button>
    </BottomSheet>
  );
}
