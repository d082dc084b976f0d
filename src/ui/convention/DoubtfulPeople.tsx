import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { doubtfulPeople, type Sitting, sittingsOf } from '../../table/convention/people.ts';
import { format, listed, t } from '../../words/t.ts';
import { nameOf, seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Monogram } from '../faces/Monogram.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableInSlot, tableName } from '../kit/table-name.ts';
import { SameOne } from '../people/SameOne.tsx';

const SHOWN = 20;

/** Asks about those who came to a second slot with no phone, or a new one. */
export function DoubtfulPeople(): VNode {
  const { table, state, game } = useTable();
  const sittings = sittingsOf(state);
  const doubts = table.log ? doubtfulPeople(table.log, sittings) : [];
  const told = ({ sent, ran, characters }: Sitting): string =>
    [
      sent ? tableInSlot(sent) : tableName(state.name),
      ran ? format(game.runner) : listed(characters.map((id) => nameOf(state, id))),
    ]
      .filter(Boolean)
      .join(': ');
  const person = (seat: Id): VNode => {
    const name = seatName(state, seat);
    return (
      <Row
        key={seat}
        face={<Monogram name={name} />}
        title={name}
        detail={[...(sittings.get(seat)?.values() ?? [])].map(told).join(' · ')}
      />
    );
  };
  return (
    <Screen title={t('People')} back>
      {doubts.length === 0 ? (
        <Empty icon="people" title={t('Nobody is in doubt')} />
      ) : (
        <p class="soft">
          {t('Whoever keeps their phone is one person by itself. These had no phone or another one, or are namesakes.')}
        </p>
      )}
      {doubts.slice(0, SHOWN).map((twins) => (
        <SameOne
          key={twins.key}
          twins={twins}
          thing="person"
          text={<Rows>{[twins.earlier, twins.later].map(person)}</Rows>}
        />
      ))}
      {doubts.length > SHOWN && <p class="soft">{t('And {n} more', { n: doubts.length - SHOWN })}</p>}
    </Screen>
  );
}
