import type { VNode } from 'preact';
import { Button } from './Button.tsx';
import { Field, Form } from './Field.tsx';
import { useDraft } from './remembered.ts';
import { Sheet } from './Sheet.tsx';

interface Props {
  title: string;
  label: string;
  /** Tells this text's draft from others. */
  draft: string;
  initial?: string;
  submit?: string;
  /** The sheet stays open, with its text, if this gives nothing. */
  onSubmit(text: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for one line of text. */
export function TextSheet({ title, label, draft, initial = '', submit = 'Save', onSubmit, onClose }: Props): VNode {
  const [text, setText, done] = useDraft(draft, initial);
  const save = async (): Promise<void> => {
    if (!(await onSubmit(text))) return;
    done();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <Field label={label} value={text} onInput={setText} focus />
        <Button look="primary" submit>
          {submit}
        </Button>
      </Form>
    </Sheet>
  );
}
