import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_IMPORT_BYTES, TOO_LARGE } from '../../oracle/import/limits.ts';
import type { ImportRequest } from '../../oracle/import/read.ts';
import { format, t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Field } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { toast } from '../kit/toast.tsx';

export type Source = Pick<ImportRequest, 'fileName' | 'content'>;

// Laying out more than this in a text area stalls a phone, so a longer paste is held like a file.
const LONGEST_SHOWN = 30_000;

interface Props {
  typed: string;
  /** A file or a long paste, which stands in for what is typed. */
  held: Source | null;
  /** For a paste that is no random table. */
  words?: { label: string; example: string; hint: string };
  onType(text: string): void;
  onHold(source: Source | null): void;
}

export function ImportBox({ typed, held, words, onType, onHold }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const holdText = (content: string): void =>
    content.length > MAX_IMPORT_BYTES ? toast(format(TOO_LARGE)) : onHold({ fileName: '', content });
  const holdFile = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    if (file.size > MAX_IMPORT_BYTES) return toast(format(TOO_LARGE));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes) onHold({ fileName: file.name, content: new Uint8Array(bytes) });
    else toast(t('That file could not be read. If it is in the cloud, download it first.'));
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    holdText(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  };

  if (held) {
    const clear = (
      <Button small look="quiet" icon="close" label={t('Choose something else')} onClick={() => onHold(null)} />
    );
    return <Panel title={held.fileName || t('A long paste')} aside={clear} />;
  }
  return (
    <div class="stack" onPaste={onPaste}>
      <Field
        label={words?.label ?? t('Paste your rows')}
        lines={typed ? 5 : 8}
        placeholder={
          words?.example ??
          t('River Omens\nd6 Omen\n1-3 A heron flying backwards\n4-5 Bells under the water\n6 An empty boat')
        }
        hint={
          typed
            ? undefined
            : (words?.hint ??
              t('A list, a card oracle, rows from a book or a spreadsheet, or another tool’s export. Up to 5 MB.'))
        }
        value={typed}
        onInput={(text) => (text.length > LONGEST_SHOWN ? holdText(text) : onType(text))}
      />
      <Button onClick={() => picker.current?.click()}>{t('Choose a file')}</Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => holdFile(currentTarget.files?.[0]).then(() => (currentTarget.value = ''))}
      />
    </div>
  );
}
