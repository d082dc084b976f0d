import type { VNode } from 'preact';
import { noteTitle } from '../../table/note-title.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Toggle } from '../kit/choices.tsx';
import { Row } from '../kit/Row.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Part } from './parts.tsx';

export function ContentsFoot(): VNode {
  const { state, open } = useTable();
  const [withRemoved, setWithRemoved] = useWhileHere('removed notes', false);
  const removed = Object.values(state.notes).filter(({ value }) => value.removed);
  return (
    <>
      {removed.length > 0 && (
        <Toggle
          label={t('Show {n, plural, one {# removed note} other {# removed notes}}', { n: removed.length })}
          checked={withRemoved}
          onChange={setWithRemoved}
        />
      )}
      <Part title={t('Removed')} items={withRemoved ? removed.reverse() : []} first={10} as="rows card">
        {({ id, value }) => <Row key={id} title={noteTitle(value)} faded onClick={() => open(`note/${id}`)} />}
      </Part>
      <Button look="quiet" icon="file" onClick={() => open('world/import')}>
        {t('Bring a world in')}
      </Button>
    </>
  );
}
