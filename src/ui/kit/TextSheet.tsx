import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { BottomSheet } from './BottomSheet.tsx';
import { Button } from './Button.tsx';
import { Field, Form } from './Field.tsx';
import { useDraft } from './remembered.ts';

interface Props {
  title: string;
  label: string;
  /** Tells this text's draft from others. */
  draft: string;
  initial?: string;
  submit?: string;
  /** Another kind of field. */
  As?: typeof Field;
  /** The sheet stays open, with its text, if this gives nothing. */
  onSubmit(text: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for one line of text. */
export function TextSheet(props: Props): VNode {
  const { title, label, draft, initial = '', submit = t('Save'), As = Field, onSubmit, onClose } = props;
  const [text, setText, done] = useDraft(draft, initial);
  const save = async (): Promise<void> => {
    if (!(await onSubmit(text))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <As label={label} value={text} onInput={setText} focus />
        <Button look="primary" submit>
          {submit}
        </Button>
      </Form>
    </BottomSheet>
  );
}
