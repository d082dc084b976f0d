import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addWords } from '../../table/world/edits.ts';
import type { Page } from '../../table/world/page.ts';
import type { World } from '../../table/world/world.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { RivalTexts } from '../ending/Writing.tsx';
import { Button } from '../kit/Button.tsx';
import { NoteRivals } from './NoteRivals.tsx';
import { PageStory } from './PageStory.tsx';
import { NamesSheet } from './page-sheets.tsx';

/** All that stands under a page's own words. */
export function PageFoot({ page, world }: { page: Page; world: World }): VNode {
  const { state } = useTable();
  const [showsNames, setShowsNames] = useState(false);
  const { id, aliases, neverLinked } = page;
  const note = state.notes[id];
  return (
    <>
      {note ? (
        <NoteRivals note={note} />
      ) : (
        <RivalTexts held={state.pages[id]?.words ?? null} write={(...edit) => addWords(id, ...edit)} />
      )}
      <PageStory page={page} world={world} />
      <div class="pair">
        <Button small look="quiet" onClick={() => setShowsNames(true)}>
          {aliases.length > 0 || neverLinked ? t('Other names') : t('Add another name')}
        </Button>
      </div>
      {showsNames && <NamesSheet page={page} onClose={() => setShowsNames(false)} />}
    </>
  );
}
