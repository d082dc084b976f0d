import type { VNode } from 'preact';
import { Button } from '../kit/Button.tsx';
import { saveFile } from '../kit/save-file.ts';
import { useTable } from '../shell/context.ts';

export function Export({ what, write }: { what: string; write(): string }): VNode {
  const { state } = useTable();
  return (
    <Button look="quiet" onClick={() => saveFile(`${state.name} ${what}`, 'md', write(), 'text/markdown')}>
      Export the {what} as Markdown
    </Button>
  );
}
