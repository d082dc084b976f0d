import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { addWords, namePage } from '../../table/world/edits.ts';
import type { Page } from '../../table/world/page.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useDraft } from '../kit/remembered.ts';
import { Sheet } from '../kit/Sheet.tsx';

interface Props {
  page: Page;
  onClose(): void;
}

export function WordsSheet({ page: { id, name, words }, onClose }: Props): VNode {
  const { table, state, act } = useTable();
  // It remembers the version that it began from, so words that arrive meanwhile are kept as a rival.
  const opened = useMemo(() => ({ text: words, replaces: [state.pages[id]?.words?.version ?? []].flat() }), []);
  const [{ text, replaces }, setDraft, done] = useDraft(`page ${table.id} ${id}`, opened);
  const save = async (): Promise<void> => {
    if (text !== opened.text && !(await act(addWords(id, text, replaces), 'The words are saved.'))) return;
    done();
    onClose();
  };
  return (
    <Sheet title={name} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label="What is known"
          value={text}
          onInput={(typed) => setDraft({ text: typed, replaces })}
          lines={6}
          focus
        />
        <Button look="primary" submit>
          Save
        </Button>
      </Form>
    </Sheet>
  );
}

export function NamesSheet({ page: { id, aliases }, onClose }: Props): VNode {
  const { act } = useTable();
  const [name, setName] = useState('');
  return (
    <Sheet title="Other names" onClose={onClose}>
      {aliases.length > 0 && (
        <Rows>
          {aliases.map((alias) => (
            <Row key={alias} title={alias}>
              <Button
                small
                look="quiet"
                icon="close"
                label={`Drop ${alias}`}
                onClick={() => act(namePage(id, alias, false), 'The name is dropped.')}
              />
            </Row>
          ))}
        </Rows>
      )}
      <Form onSubmit={async () => (await act(namePage(id, name), 'That name links here too.')) && onClose()}>
        <Field
          label="Another name"
          hint="Wherever it is written, it links to this page."
          value={name}
          onInput={setName}
        />
        <Button look="primary" submit>
          Add the name
        </Button>
      </Form>
    </Sheet>
  );
}
