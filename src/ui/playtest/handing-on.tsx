// The report as files for someone else.

import { render } from 'preact';
import { games } from '../../app/games.ts';
import { csvOf, guard } from '../../oracle/export.ts';
import type { TableState } from '../../table/state.ts';
import { language, t } from '../../words/t.ts';
import { saveFile, today } from '../kit/save-file.ts';
import theme from '../kit/theme.css?inline';
import type { Edit } from '../publish/mentions.ts';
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

export function rowsText({ reading, scope }: Covered, _: TableState, edit: Edit): string {
  const [headings = [], ...rows] = reading.rows(scope);
  const edited = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? edit(cell) : cell)));
  return csvOf(
    [headings, ...edited].map((row) => row.map(asText)),
    [language.value, ...navigator.languages],
  );
}

/** Drawn by the screen's own components, so that whatever people typed stays text. */
export function pageText(covered: Covered, state: TableState, edit: Edit): string {
  const body = document.createElement('body');
  render(
    <main>
      <h1>{titleOf(state)}</h1>
      <p class="soft">
        {summaryOf(covered, state)} · {t('counted by Brass Mirror on {day}', { day: today() })}
      </p>
      <RulesInPlay {...covered} />
      <Findings findings={[...covered.reading.findings(covered.scope, false)]} isWhole />
    </main>,
    body,
  );
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.nodeValue = edit(texts.currentNode.nodeValue ?? '');
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${titleOf(state)}</title>`;
  return `<!doctype html><html lang="${language.value}"><head>${head}<style>${theme}${page}${report}</style></head>${body.outerHTML}</html>`;
}

/** The page goes by the phone's share sheet, where it has one. */
export function saveReport(state: TableState, extension: 'csv' | 'html', text: string): Promise<boolean> {
  const way = extension === 'html' ? 'share' : 'save';
  return saveFile(`${titleOf(state)} ${today()}`, extension, text, `text/${extension}`, way);
}
