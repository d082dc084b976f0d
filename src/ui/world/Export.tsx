import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { saveFile } from '../kit/save-file.ts';
import { tableName } from '../kit/table-name.ts';

export function Export({ what, write }: { what: 'notes' | 'chronicle'; write(): string }): VNode {
  const { state } = useTable();
  const name = tableName(state.name);
  const [file, label] =
    what === 'notes'
      ? [t('{name} notes', { name }), t('Export the notes as Markdown')]
      : [t('{name} chronicle', { name }), t('Export the chronicle as Markdown')];
  return (
    <Button look="quiet" onClick={() => saveFile(file, 'md', write(), 'text/markdown')}>
      {label}
    </Button>
  );
}
