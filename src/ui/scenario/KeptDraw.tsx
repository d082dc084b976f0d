import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import { say } from '../../log/message.ts';
import { drawNew, type Mix } from '../../oracle/draw.ts';
import type { OracleState } from '../../oracle/events.ts';
import { mixOf } from '../../oracle/mix.ts';
import { titleOf } from '../../oracle/random-table.ts';
import type { FindCard } from '../../table/scenario/running.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { format, t, translate } from '../../words/t.ts';
import { TableContext } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { toast } from '../kit/toast.tsx';
import { decks } from '../oracle/retold.ts';
import type { Editing } from './ItemSheet.tsx';
import { save } from './library.ts';

const FIRST_DRAW = 4;

export const finderIn =
  ({ tables }: Mix): FindCard =>
  (text) => {
    const table = tables.find(({ rows }) => rows.some((row) => row.text === text));
    return table && { table: table.id, source: titleOf(table), row: table.rows.findIndex((row) => row.text === text) };
  };

const asLine = (text: string): string => text.replace(/\s+/g, ' ');

/** Drawn from the open table's oracle, or else from the usual decks. Nothing of it is recorded at the table. */
export function KeptDraw({ game, scenario, onClose }: Editing): VNode {
  const state = useContext(TableContext)?.table.state.peek() ?? game.rules.initial();
  const mix = decks.value && mixOf(state as OracleState, decks.value);
  const { draw } = scenario;
  const keep = (next: Scenario['draw']): Promise<boolean> => save(game.rules, { ...scenario, draw: next });
  const deal = (at: number, count: number): unknown => {
    const held = draw.map((card) => ({ ...card, table: '', source: '', row: 0 }));
    for (let left = count; mix && left > 0; left--) held.push(...[drawNew(mix, held, roll) ?? []].flat());
    const dealt = held.slice(draw.length).map(({ text, characters }) => ({ text: asLine(text), characters }));
    return dealt.length > 0 ? keep(draw.toSpliced(at, 1, ...dealt)) : toast(format(say('oracle.spent')));
  };
  const remove = async (at: number): Promise<unknown> =>
    (await keep(draw.toSpliced(at, 1))) && toast(t('Removed.'), { label: t('Undo'), run: () => keep(draw) });
  return (
    <BottomSheet title={t('The draw, kept')} onClose={onClose}>
      <Rows>
        {draw.map(({ text }, at) => (
          <Row key={text} title={<span class="voice">{translate(text)}</span>}>
            <Button
              small
              look="quiet"
              icon="cards"
              repeats
              label={t('Redraw card {number}', { number: at + 1 })}
              onClick={() => deal(at, 1)}
            />
            <Button
              small
              look="quiet"
              icon="close"
              label={t('Remove card {number}', { number: at + 1 })}
              onClick={() => remove(at)}
            />
          </Row>
        ))}
      </Rows>
      <Button
        look={draw.length > 0 ? undefined : 'primary'}
        icon="cards"
        onClick={() => deal(draw.length, draw.length > 0 ? 1 : FIRST_DRAW)}
      >
        {draw.length > 0 ? t('Draw another') : t('Draw four cards')}
      </Button>
    </BottomSheet>
  );
}
