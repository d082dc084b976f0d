import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { roll } from '../../../app/random.ts';
import { DRAW_SIZE } from '../../../games/fantasy/opening/drawing.ts';
import { isDeck } from '../../../oracle/decks/decks.ts';
import { charactersIn, draw } from '../../../oracle/draw.ts';
import { isPack, labelFor, numberingOf, rangeLabel } from '../../../oracle/numbering.ts';
import { partsOf, type RandomTable } from '../../../oracle/random-table.ts';
import { withReferenced } from '../../../oracle/references.ts';
import { t } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Chips, Stepper } from '../../kit/choices.tsx';
import { tableName } from '../../kit/table-name.ts';
import { rollingAdvice } from '../../oracle/advice.ts';
import { retoldEntry, retoldTable, retoldTitle } from '../../oracle/retold.ts';
import { useWholeMix } from '../../oracle/use-mix.ts';
import { Paper } from '../../print/Paper.tsx';

const DRAWS_A_PAGE = 6;
const MOST_PLAYERS = 12;

/** One table of the oracle, with those that it refers to, so that it works with no phone. */
export function NumberedOracle(): VNode | null {
  const mix = useWholeMix();
  const [picked, setPicked] = useState<string>();
  const tables = mix?.tables ?? [];
  const table = tables.find(({ id }) => id === picked) ?? mix?.sources[0]?.table;
  if (!table) return null;
  return (
    <>
      <Chips
        label={t('Which deck')}
        options={tables.map((one) => [one.id, retoldTitle(one)])}
        chosen={table.id}
        onPick={(value) => setPicked(value)}
      />
      {withReferenced(table, tables).map((one) => (
        <Numbered key={one.id} table={one} />
      ))}
    </>
  );
}

function Numbered({ table }: { table: RandomTable }): VNode {
  const numbering = numberingOf(table);
  const byCard = isDeck(table.id) || isPack(table.dice);
  return (
    <Paper
      title={retoldTitle(table)}
      aside={`${rollingAdvice(numbering)}${byCard ? ` ${t('Or draw a card.')}` : ''}`}
      columns
    >
      {retoldTable(table).rows.map((row, at) => (
        <div key={at} class={byCard ? 'numbered by-card' : 'numbered'}>
          <b>{rangeLabel(numbering.ranges[at] ?? [0, 0])}</b>
          {byCard && <span class="card-label">{labelFor(table.dice ?? 'd52', numbering.ranges[at] ?? [0, 0])}</span>}
          <p dir="auto">
            {row.text} <i class="soft">{partsOf(row).join('; ')}</i>
          </p>
        </div>
      ))}
    </Paper>
  );
}

export function ReadyDraws(): VNode {
  const { state } = useTable();
  const mix = useWholeMix();
  const [players, setPlayers] = useState(4);
  const [round, setRound] = useState(0);
  const draws = useMemo(() => {
    const size = { entries: DRAW_SIZE, characters: players + 1 };
    return mix ? Array.from({ length: DRAWS_A_PAGE }, () => draw(mix, size, roll)) : [];
  }, [mix === undefined, players, round]);
  return (
    <>
      <div class="line">
        <span class="grow">{t('Players, besides the GM')}</span>
        <Stepper label={t('players')} value={players} min={1} max={MOST_PLAYERS} onChange={setPlayers} />
      </div>
      <Button onClick={() => setRound(round + 1)}>{t('Draw another page')}</Button>
      <Paper title={t('Ready draws')} aside={tableName(state.name)} columns>
        {draws.map((entries, at) => (
          <div key={at} class="boxed ready-draw">
            <h3>{t('Draw {number}', { number: at + 1, context: 'the draw' })}</h3>
            {entries.map(retoldEntry).map(({ text }) => (
              <p key={text} dir="auto">
                {text}
              </p>
            ))}
            <p class="soft" dir="auto">
              <i>{charactersIn(entries.map(retoldEntry)).join('; ')}</i>
            </p>
          </div>
        ))}
      </Paper>
    </>
  );
}
