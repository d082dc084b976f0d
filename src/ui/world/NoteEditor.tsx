import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { editNote, writeNote } from '../../table/notes.ts';
import { NOTE_TOPICS, type Note, type NoteText } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { topicNames } from './topic-names.ts';

const BLANK: NoteText = { topic: 'person', title: '', text: '', removed: false };
const topics = () => NOTE_TOPICS.map((topic) => [topic, topicNames(topic).one] as const);

export function NoteEditor({ note }: { note?: Note }): VNode {
  const { table, act, open } = useTable();
  // The draft remembers the version that it began from, so an edit that arrives meanwhile is kept as a rival.
  const opened = useMemo(() => ({ value: note?.value ?? BLANK, replaces: note ? [note.version] : [] }), []);
  const [{ value, replaces }, setDraft, done] = useDraft(`note ${table.id} ${note?.id ?? 'new'}`, opened);
  const change = (changes: Partial<NoteText>): void => setDraft({ value: { ...value, ...changes }, replaces });
  const leave = (): void => {
    done();
    back(`t/${table.id}/world`);
  };
  const discard = (): void => {
    const run = (): void => {
      setDraft({ value, replaces });
      open(note ? `note/${note.id}/edit` : 'note');
    };
    if (value !== opened.value)
      toast(note ? t('The edit is discarded.') : t('The note is discarded.'), { label: t('Undo'), run });
    leave();
  };
  const save = async (): Promise<void> => {
    const unchanged = note && value === opened.value;
    if (unchanged || (await act(note ? editNote(note.id, value, replaces) : writeNote(value)))) leave();
  };

  const dock = (
    <div class="pair">
      <Button onClick={discard}>{t('Discard')}</Button>
      <Button look="primary" onClick={save}>
        {t('Save the note')}
      </Button>
    </div>
  );
  return (
    <Screen title={note ? t('Edit the note') : t('A new note')} back dock={dock}>
      <Chips label={t('It is about')} options={topics()} chosen={value.topic} onPick={(topic) => change({ topic })} />
      <Field label={t('Title')} value={value.title} onInput={(title) => change({ title })} focus={!note} />
      <Field label={t('What is known')} value={value.text} onInput={(text) => change({ text })} lines={9} />
    </Screen>
  );
}
