import type { VNode } from 'preact';
import { editNote } from '../../table/notes.ts';
import type { Note } from '../../table/state.ts';
import { versionsOf } from '../../table/versions.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { topicNames } from './topic-names.ts';

export function NoteRivals({ note }: { note: Note }): VNode {
  const { act } = useTable();
  return (
    <>
      {note.rivals.map(({ version, value }) => (
        <Card key={version} title={t('The other edit')} tone="brass">
          <p class="soft">
            {t('Made on another phone while the two were apart.')} {topicNames(value.topic).one}
            {value.removed && ` · ${t('Removed')}`}
          </p>
          {value.title && <h3 dir="auto">{value.title}</h3>}
          <p class="written" dir="auto">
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
        </Card>
      ))}
    </>
  );
}
