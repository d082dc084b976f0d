import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { addWords, chooseLinking, namePage } from '../../table/world/edits.ts';
import type { Page } from '../../table/world/page.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useDraft } from '../kit/remembered.ts';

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
    if (text !== opened.text && !(await act(addWords(id, text, replaces), t('The words are saved.')))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={name} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label={t('What is known')}
          hint={t('Public: everyone at the table can read it.')}
          value={text}
          onInput={(typed) => setDraft({ text: typed, replaces })}
          lines={6}
          focus
        />
        <Button look="primary" submit>
          {t('Save')}
        </Button>
      </Form>
    </BottomSheet>
  );
}

export function NamesSheet({ page: { id, aliases, neverLinked = [] }, onClose }: Props): VNode {
  const { act } = useTable();
  const [name, setName] = useState('');
  return (
    <BottomSheet title={t('Other names')} onClose={onClose}>
      {aliases.length + neverLinked.length > 0 && (
        <Rows>
          {neverLinked.map((name) => (
            <Row key={`never ${name}`} title={name} detail={t('Never links')}>
              <Button small onClick={() => act(chooseLinking(id, name, true), t('That name links here too.'))}>
                {t('Link it')}
              </Button>
            </Row>
          ))}
          {aliases.map((alias) => (
            <Row key={alias} title={alias}>
              <Button
                small
                look="quiet"
                icon="close"
                label={t('Drop {alias}', { alias })}
                onClick={() => act(namePage(id, alias, false), t('The name is dropped.'))}
              />
            </Row>
          ))}
        </Rows>
      )}
      <Form onSubmit={async () => (await act(namePage(id, name), t('That name links here too.'))) && onClose()}>
        <Field
          label={t('Another name')}
          hint={t('Wherever it is written, it links to this page.')}
          value={name}
          onInput={setName}
        />
        <Button look="primary" submit>
          {t('Add the name')}
        </Button>
      </Form>
    </BottomSheet>
  );
}
