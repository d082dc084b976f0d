import type { VNode } from 'preact';
import { versionsOf } from '../../log/versions.ts';
import { editNote } from '../../table/notes.ts';
import type { Note } from '../../table/state.ts';
import { dirOf, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { topicNames } from './topic-names.ts';

export function NoteRivals({ note }: { note: Note }): VNode {
  const { act } = useTable();
  return (
    <>
      {note.rivals.map(({ version, value }) => (
        <Panel key={version} title={t('The other edit')} tone="brass">
          <p class="soft">
            {t('Made on another phone while the two were apart.')} {topicNames(value.topic).one}
            {value.removed && ` · ${t('Removed')}`}
          </p>
          {value.title && <h3 dir="auto">{value.title}</h3>}
          <p class="written" dir={dirOf(value.text)}>
            {value.text}
          </p>
          <div class="pair">
            <Button
              onClick={() =>
                act(editNote(note.id, note.value, [note.version, version]), t('The other edit is let go.'))
              }
            >
              {t('Let it go')}
            </Button>
            <Button
              look="brass"
              onClick={() => act(editNote(note.id, value, versionsOf(note)), t('The other edit is restored.'))}
            >
              {t('Restore this one')}
            </Button>
          </div>
        </Panel>
      ))}
    </>
  );
}
