import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isCrossed } from '../../../games/fantasy/list/entries.ts';
import type { Character, FantasyState } from '../../../games/fantasy/state.ts';
import { isGms } from '../../../table/character/holders.ts';
import { isInPlay, traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { Chips, Toggle } from '../../kit/choices.tsx';
import { tableName } from '../../kit/table-name.ts';
import { Blanks, Paper } from '../../print/Paper.tsx';
import { holderOf } from './holder.ts';

const SHEETS_A_PAGE = 6;
const TRAIT_LINES = 5;
const LIST_LINES = 12;
const HARM_BOXES = '☐ ☐ ☐ ☐ ☐ ☐';

export function SheetPapers(): VNode {
  const { state, session } = useTable<FantasyState>();
  const [whose, setWhose] = useState<'players' | 'all' | 'blank'>('players');
  const sheets = Object.values(state.characters).filter(
    (sheet) =>
      sheet.named &&
      isInPlay(sheet) &&
      (whose === 'all' || (whose === 'players' && !isGms(state, session?.id, sheet.id))),
  );
  return (
    <>
      <Chips
        label={t('Which sheets')}
        options={
          [
            ['players', t('The players’')],
            ['all', t('The GM’s too')],
            ['blank', t('Blank ones')],
          ] as const
        }
        chosen={whose}
        onPick={(value) => setWhose(value)}
      />
      <Paper title={t('Characters')} aside={tableName(state.name)} columns>
        {sheets.map((sheet) => (
          <PrintedSheet key={sheet.id} sheet={sheet} />
        ))}
        {sheets.length === 0 && Array.from({ length: SHEETS_A_PAGE }, (_, at) => <PrintedSheet key={at} />)}
      </Paper>
    </>
  );
}

function PrintedSheet({ sheet }: { sheet?: Character }): VNode {
  const { state } = useTable<FantasyState>();
  const traits = traitsOf(sheet);
  return (
    <div class="boxed">
      {sheet ? (
        <div class="line">
          <Face of={sheet.id} />
          <h3 class="grow" dir="auto">
            {nameOf(state, sheet.id)} <span class="soft">({holderOf(state, sheet.id)})</span>
          </h3>
        </div>
      ) : (
        <p class="ruled soft">{t('Name and player')}</p>
      )}
      <p class="ruled" dir="auto">
        <span class="soft">{t('Strives for')}</span> {sheet?.aim.value}
      </p>
      {traits.map(({ id, value: { name, value } }) => (
        <p key={id} class="ruled line">
          <bdi class="grow">{traitName(sheet, name)}</bdi> <b>{value}</b>
        </p>
      ))}
      <Blanks lines={Math.max(2, TRAIT_LINES - traits.length)} />
      <p>
        <span class="soft">{t('Harm')}</span> {HARM_BOXES}
      </p>
    </div>
  );
}

export function ListPaper(): VNode {
  const { state } = useTable<FantasyState>();
  const [withCrossed, setWithCrossed] = useState(false);
  const { top, middle, bottom } = state.listRules;
  const entries = state.list.filter(({ id }) => withCrossed || !isCrossed(state, id));
  return (
    <>
      <Toggle label={t('With the crossed-off entries')} checked={withCrossed} onChange={setWithCrossed} />
      <Paper title={t('The List')} aside={tableName(state.name)}>
        <p class="soft">
          {t(
            'Cross off for dice: the top entry {top}, the bottom {bottom}, any other {middle}, or all of a character’s entries for 1 each.',
            { top, bottom, middle },
          )}
        </p>
        {entries.map(({ id, character }) => {
          const words = `${nameOf(state, character)} (${holderOf(state, character)})`;
          return (
            <p key={id} class="ruled" dir="auto">
              <Face of={character} size="text" /> {isCrossed(state, id) ? <s>{words}</s> : words}
            </p>
          );
        })}
        <Blanks lines={LIST_LINES} />
      </Paper>
    </>
  );
}
