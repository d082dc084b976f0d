import type { ComponentChildren, VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { noteTitle } from '../../table/note-title.ts';
import type { World } from '../../table/world/world.ts';
import { t } from '../../words/t.ts';
import { Empty } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { NoteRivals } from './NoteRivals.tsx';
import { PrivatePage } from './PrivatePage.tsx';
import { Prose } from './Prose.tsx';
import { usePrivatePages } from './use-private-pages.ts';

/** For an id with no page in the world: a private note's, a removed one's, or nobody's. */
export function NoPage({ id, world, removal }: { id: Id; world: World; removal: ComponentChildren }): VNode {
  const kept = usePrivatePages().all.find(({ page }) => page.id === id);
  if (kept) return <PrivatePage packed={kept} world={world} />;
  const note = world.state.notes[id];
  return (
    <Screen title={note ? noteTitle(note.value) : t('World')} subtitle={note && t('Removed')} back dock={removal}>
      {note ? (
        <>
          <Prose id={id} text={note.value.text} world={world} />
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
