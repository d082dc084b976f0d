import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../words/t.ts';
import { Chips } from '../../kit/choices.tsx';
import { PrintScreen } from '../../print/Paper.tsx';
import { NumberedOracle, ReadyDraws } from './OraclePapers.tsx';
import { ListPaper, SheetPapers } from './TablePapers.tsx';
import './papers.css';

const LAYOUTS = {
  sheets: { name: () => t('Sheets'), Shown: SheetPapers },
  list: { name: () => t('The List'), Shown: ListPaper },
  oracle: { name: () => t('Numbered oracle'), Shown: NumberedOracle },
  draws: { name: () => t('Ready draws'), Shown: ReadyDraws },
};

type Layout = keyof typeof LAYOUTS;

export function PrintPage(): VNode {
  const [layout, setLayout] = useState<Layout>('sheets');
  const { Shown } = LAYOUTS[layout];
  const options = (Object.keys(LAYOUTS) as Layout[]).map((id) => [id, LAYOUTS[id].name()] as const);
  return (
    <PrintScreen>
      <Chips label={t('What to print')} options={options} chosen={layout} onPick={(value) => setLayout(value)} />
      <Shown />
    </PrintScreen>
  );
}
