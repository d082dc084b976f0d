import type { VNode } from 'preact';
import { tablesAsCsv, tablesAsText } from '../../oracle/export.ts';
import type { TableDraft } from '../../oracle/random-table.ts';
import { language, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { saveFile } from '../kit/save-file.ts';
import { toast } from '../kit/toast.tsx';

export function ExportButtons({ name, tables }: { name: string; tables(): TableDraft[] }): VNode {
  const save = (asCsv: boolean): void => {
    const filled = tables().filter(({ rows }) => rows.length > 0);
    if (filled.length === 0) toast(t('There are no rows to export.'));
    else if (asCsv) saveFile(name, 'csv', tablesAsCsv(filled, [language.value, ...navigator.languages]), 'text/csv');
    else saveFile(name, 'txt', tablesAsText(filled), 'text/plain');
  };
  return (
    <div class="pair">
      <Button onClick={() => save(false)}>{t('Export as text')}</Button>
      <Button onClick={() => save(true)}>{t('Export as CSV')}</Button>
    </div>
  );
}
