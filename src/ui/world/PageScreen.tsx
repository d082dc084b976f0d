import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ID_PATTERN, type Id } from '../../log/ids.ts';
import { noteTitle } from '../../table/note-title.ts';
import { editNote } from '../../table/notes.ts';
import type { Note } from '../../table/state.ts';
import { addWords, dismissLink } from '../../table/world/edits.ts';
import { type Page, pageLook } from '../../table/world/page.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { RivalTexts } from '../ending/Writing.tsx';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { billingOf } from './captions.ts';
import { Linked } from './Linked.tsx';
import { NoteRivals } from './NoteRivals.tsx';
import { PageStory } from './PageStory.tsx';
import { NamesSheet, WordsSheet } from './page-sheets.tsx';
import { PageFace } from './parts.tsx';
import { topicNames } from './topic-names.ts';
import { useWorld } from './use-world.ts';

/** `from` is the passage whose link led here. */
export function PageScreen({ id: asked, from = '' }: { id: Id; from?: Id }): VNode | null {
  const { table, state, act, open } = useTable();
  const world = useWorld();
  const [sheet, setSheet] = useState<'words' | 'names' | null>(null);
  if (!world) return null;
  const id = ID_PATTERN.test(asked) ? (state.merged[asked] ?? asked) : '';
  const [page, note] = [world.byId.get(id), state.notes[id]];
  if (!page) return <NoPage note={note} />;

  const { name, form, aliases, words, sessions } = page;
  const dock = (
    <div class="pair">
      {note ? (
        <Removal note={note} />
      ) : (
        state.characters[id] && <Button onClick={() => open(`character/${id}`)}>{t('Their sheet')}</Button>
      )}
      <Button look="primary" icon="edit" onClick={() => (note ? open(`note/${id}/edit`) : setSheet('words'))}>
        {note || words ? t('Edit') : t('Add words')}
      </Button>
    </div>
  );
  const dismiss = async (): Promise<void> => {
    if (await act(dismissLink(id, from), t('That link is dismissed.'))) back(`t/${table.id}/world`);
  };
  const where = note
    ? t('begun by {name}', { name: seatName(state, note.author) })
    : sessions.length > 0 && t('in {n, plural, one {# session} other {# sessions}}', { n: sessions.length });
  const subtitle = [topicNames(page.topic).one, where].filter(Boolean).join(' · ');
  return (
    <Screen title={form === 'jotting' ? t('Note', { context: 'noun' }) : name} subtitle={subtitle} back dock={dock}>
      {ID_PATTERN.test(from) && !state.pages[id]?.unlinked.includes(from) && (
        <Button class="wrong-link" icon="close" small look="quiet" onClick={dismiss}>
          {t('Wrong link')}
        </Button>
      )}
      <Head page={page} />
      {words && (
        <p class="written page-words" dir="auto">
          <Linked id={id} on={id} text={words} />
        </p>
      )}
      {note ? (
        <NoteRivals note={note} />
      ) : (
        <RivalTexts held={state.pages[id]?.words ?? null} write={(...edit) => addWords(id, ...edit)} />
      )}
      <PageStory page={page} world={world} />
      <div class="pair">
        <Button small look="quiet" onClick={() => setSheet('names')}>
          {aliases.length > 0 ? t('Other names') : t('Add another name')}
        </Button>
      </div>
      {sheet === 'words' && <WordsSheet page={page} onClose={() => setSheet(null)} />}
      {sheet === 'names' && <NamesSheet page={page} onClose={() => setSheet(null)} />}
    </Screen>
  );
}

function Head({ page }: { page: Page }): VNode {
  const { state } = useTable();
  const { id, aim } = page;
  return (
    <div class="portrait" data-colour={pageLook(state, page).colour}>
      <div class="halo">
        <PageFace page={page} size="portrait" />
      </div>
      {aim && (
        <p class="voice" dir="auto">
          <Linked id={id} on={id} text={aim} />
        </p>
      )}
      <p class="soft" dir="auto">
        {billingOf(page)}
      </p>
    </div>
  );
}

function Removal({ note: { id, value, version } }: { note: Note }): VNode {
  const { act } = useTable();
  const removed = !value.removed;
  const said = removed ? t('The note is removed.') : t('The note is back.');
  return (
    <Button onClick={() => act(editNote(id, { ...value, removed }, [version]), said)}>
      {removed ? t('Remove') : t('Restore')}
    </Button>
  );
}

/** A note that is given has been removed. */
function NoPage({ note }: { note?: Note }): VNode {
  return (
    <Screen
      title={note ? noteTitle(note.value) : t('World')}
      subtitle={note && t('Removed')}
      back
      dock={note && <Removal note={note} />}
    >
      {note ? (
        <>
          <p class="written page-words" dir="auto">
            {note.value.text}
          </p>
          <NoteRivals note={note} />
        </>
      ) : (
        <Empty title={t('This page is not here')}>
          <p>{t('It has no name yet, it was undone, or it has not reached this phone.')}</p>
        </Empty>
      )}
    </Screen>
  );
}
