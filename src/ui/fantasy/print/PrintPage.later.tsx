import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../words/t.ts';
import { Chips } from '../../kit/choices.tsx';
import { PrintScreen } from '../../print/Paper.tsx';
import { NumberedOracle, ReadyDraws } from './OraclePapers.tsx';
import { ListPaper, SheetPapers } from './TablePapers.tsx';
import './papers.css';

const LAYOUTS = {
  Sheets: SheetPapers,
  'The List': ListPaper,
  'Numbered oracle': NumberedOracle,
  'Ready draws': ReadyDraws,
};

type Layout = keyof typeof LAYOUTS;

export function PrintPage(): VNode {
  const [layout, setLayout] = useState<Layout>('Sheets');
  const Shown = LAYOUTS[layout];
  const options = (Object.keys(LAYOUTS) as Layout[]).map((name) => [name, name] as const);
  return (
    <PrintScreen>
      <Chips label={t('What to print')} options={options} chosen={layout} onPick={(value) => setLayout(value)} />
      <Shown />
    </PrintScreen>
  );
}
