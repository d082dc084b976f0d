import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { newId } from '../../app/random.ts';
import type { Id } from '../../log/ids.ts';
import { editNote, writeNote } from '../../table/notes.ts';
import type { PackedPage } from '../../table/snapshot/snapshot.ts';
import { NOTE_TOPICS, type Note, type NoteText } from '../../table/state.ts';
import { asName, rewritten, writeNamedNote } from '../../table/world/adding.ts';
import { describe } from '../../table/world/front-matter.ts';
import { packNote } from '../../table/world/note-page.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { PageScreen } from './PageScreen.tsx';
import { Readers } from './Readers.tsx';
import { topicNames } from './topic-names.ts';
import { usePrivatePages } from './use-private-pages.ts';

const BLANK: NoteText = { topic: 'person', title: '', text: '', removed: false };
const topics = () => NOTE_TOPICS.map((topic) => [topic, topicNames(topic).one] as const);

const noteOf = ({ page: { topic, form, name, words } }: PackedPage): NoteText => ({
  ...{ topic, title: form === 'jotting' ? '' : name },
  ...{ text: words, removed: false },
});

/** With no `id`, it writes a new one. */
export function NoteEditor({ id }: { id?: Id }): VNode {
  const { state } = useTable();
  const note = id && Object.hasOwn(state.notes, id) ? state.notes[id] : undefined;
  const kept = usePrivatePages().all.find(({ page }) => page.id === id);
  return id && !note && !kept ? <PageScreen id={id} /> : <Editor id={id} note={note} kept={kept} />;
}

interface Draft {
  value: NoteText;
  /** The version that it began from, so that an edit which arrives meanwhile is kept as a rival. */
  replaces: Id[];
  /** Fixed at the first key, so that a session which starts meanwhile publishes nothing. */
  isPrivate?: boolean;
}

function Editor({ id, note, kept }: { id?: Id; note?: Note; kept?: PackedPage }): VNode {
  const { table, act, bar, open } = useTable();
  const { isDefault, keep } = usePrivatePages();
  const opened = useMemo(
    (): Draft => ({ value: note?.value ?? (kept ? noteOf(kept) : BLANK), replaces: note ? [note.version] : [] }),
    [],
  );
  const [draft, setDraft, done] = useDraft(`note ${table.id} ${id ?? 'new'}`, opened);
  const { value, replaces } = draft;
  const isPrivate = id ? !note : (draft.isPrivate ?? isDefault);
  const change = (changes: Partial<NoteText>): void =>
    setDraft({ value: { ...value, ...changes }, replaces, isPrivate });
  const leave = (): void => {
    done();
    back(`t/${table.id}/world`);
  };
  const discard = (): void => {
    const run = (): void => {
      setDraft(draft);
      open(id ? `note/${id}/edit` : 'note');
    };
    if (value !== opened.value)
      toast(id ? t('The edit is discarded.') : t('The note is discarded.'), { label: t('Undo'), run });
    leave();
  };
  const save = async (): Promise<unknown> => {
    if (id && value === opened.value) return leave();
    if (note) return (await act(editNote(note.id, value, replaces))) && leave();
    // A pasted note may name itself.
    const { title, aliases } = describe(value.text.trim());
    const written = { ...value, title: value.title.trim() || asName(title), text: value.text.trim() };
    const names = aliases.map(asName).filter(Boolean);
    if (!isPrivate) return (await act(writeNamedNote(written, names))) && leave();
    const refusal = bar(writeNote(written));
    if (refusal) return toast(format(refusal.reason));
    const packed = packNote(id ?? newId(), written, names);
    keep([kept ? rewritten(kept, packed) : packed]);
    leave();
  };

  const dock = (
    <div class="pair">
      <Button onClick={discard}>{t('Discard')}</Button>
      <Button look="primary" icon={isPrivate ? 'lock' : undefined} onClick={save}>
        {t('Save the note')}
      </Button>
    </div>
  );
  return (
    <Screen title={id ? t('Edit the note') : t('A new note')} back dock={dock}>
      <Readers isPrivate={isPrivate} onChange={id ? undefined : (isPrivate) => setDraft({ ...draft, isPrivate })} />
      <Chips label={t('It is about')} options={topics()} chosen={value.topic} onPick={(topic) => change({ topic })} />
      <Field label={t('Title')} value={value.title} onInput={(title) => change({ title })} focus={!id} />
      <Field label={t('What is known')} value={value.text} onInput={(text) => change({ text })} lines={9} />
    </Screen>
  );
}
