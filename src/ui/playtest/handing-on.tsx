// The report as files for someone else. `covered` must come with the veil on.

import { render } from 'preact';
import { games } from '../../app/games.ts';
import { csvOf, guard } from '../../oracle/export.ts';
import type { TableState } from '../../table/state.ts';
import { language, t } from '../../words/t.ts';
import { saveFile, today } from '../kit/save-file.ts';
import theme from '../kit/theme.css?inline';
import { type Covered, RulesInPlay, summaryOf } from './covered.tsx';
import { Findings } from './Findings.tsx';
import page from './page.css?inline';
import report from './report.css?inline';
import type { Cell } from './report.ts';

const titleOf = ({ game }: TableState): string => t('{game} playtest', { game: games[game]?.title });

/** A spreadsheet would run some texts as formulas, and make a date or a number of others. */
function asText(cell: Cell): Cell {
  if (typeof cell === 'number' || cell === '') return cell;
  return /^\d[\d\s.,:/e%-]*$/i.test(cell) ? `'${cell}` : guard(cell);
}

export function saveRows({ reading, scope, veil }: Covered, state: TableState): void {
  const rows = reading.rows(scope, veil).map((row) => row.map(asText));
  saveFile(`${titleOf(state)} ${today()}`, 'csv', csvOf(rows), 'text/csv');
}

/** Drawn by the screen's own components, so that whatever people typed stays text. */
function pageOf(covered: Covered, state: TableState): string {
  const body = document.createElement('body');
  render(
    <main>
      <h1>{titleOf(state)}</h1>
      <p class="soft">
        {summaryOf(covered, state)} · {t('counted by Brass Mirror on {day}', { day: today() })}
      </p>
      <RulesInPlay {...covered} />
      <Findings findings={[...covered.reading.findings(covered.scope, covered.veil)]} isWhole />
    </main>,
    body,
  );
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${titleOf(state)}</title>`;
  return `<!doctype html><html lang="${language.value}"><head>${head}<style>${theme}${page}${report}</style></head>${body.outerHTML}</html>`;
}

/** By the phone's share sheet, or else as a download. */
export async function sharePage(covered: Covered, state: TableState): Promise<void> {
  await saveFile(`${titleOf(state)} ${today()}`, 'html', pageOf(covered, state), 'text/html', 'share');
}
