import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readLog } from '../../app/library/cards.ts';
import { type KeptCharacter, myCharacters } from '../../app/library/characters.ts';
import type { Id } from '../../log/ids.ts';
import { type Card, cardOf, nameOn, openCard } from '../../table/card/card.ts';
import { readCode } from '../../table/card/code.ts';
import { lookOf } from '../../table/faces/face.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Medal } from '../faces/Medal.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { recall } from '../kit/remembered.ts';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { useHeldTables } from './held.ts';
import { lookOn } from './use-picture.ts';

interface Props {
  onPick(card: Card): void;
}

/** The cards that need no scanning: the last one opened, kept sheets, and this phone's characters at other tables. */
export function OnThisPhone({ onPick }: Props): VNode | null {
  const { table, state, game } = useTable();
  const held = useHeldTables(state.game).filter(({ id }) => id !== table.id);
  const [kept, setKept] = useState<KeptCharacter[]>([]);
  useEffect(() => void myCharacters.all().then(setKept, () => {}), []);

  const fetchFrom = async (home: Id, character: Id): Promise<void> => {
    const log = await readLog(home, game.rules).catch(console.error);
    const card = log && cardOf(log, game.rules, character);
    if (card) onPick(card);
    else toast(t('That table could not be read on this phone.'));
  };
  const loose = (card: Card | null | undefined, detail: string): VNode[] => {
    if (!card) return [];
    const name = nameOn(card);
    const face = <Medal {...lookOn(card)} name={name} />;
    return [<Row key={card.character.id} face={face} title={name} detail={detail} onClick={() => onPick(card)} />];
  };
  const last = readCode(recall('card', ''));
  const rows = [
    ...loose(
      typeof last === 'object' && last.game === state.game ? openCard(last, game.rules) : null,
      t('The card last opened'),
    ),
    ...kept.flatMap((sheet) => loose(game.rules.looseCard?.(sheet), t('Kept on this phone'))),
    ...held.flatMap((home) =>
      home.mine.map(({ id, name: { value: name } }) => (
        <Row
          key={home.id + id}
          face={<Medal {...lookOf(home.state, id)} name={name} />}
          title={name}
          detail={tableName(home.state.name)}
          onClick={() => fetchFrom(home.id, id)}
        />
      )),
    ),
  ];
  if (rows.length === 0) return null;
  return (
    <Panel title={t('On this phone')} quiet>
      <Rows>{rows}</Rows>
    </Panel>
  );
}
