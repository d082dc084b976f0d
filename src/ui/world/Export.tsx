import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { saveFile } from '../kit/save-file.ts';

export function Export({ what, write }: { what: string; write(): string }): VNode {
  const { state } = useTable();
  return (
    <Button look="quiet" onClick={() => saveFile(`${state.name} ${what}`, 'md', write(), 'text/markdown')}>
      {t('Export the {what} as Markdown', { what })}
    </Button>
  );
}
