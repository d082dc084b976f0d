import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { factsOf, giveFact } from '../../table/ending/ending.ts';
import { editNote } from '../../table/notes.ts';
import { t } from '../../words/t.ts';
import type { StepProps } from '../context/ending.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Monogram } from '../faces/Monogram.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useWriters } from './use-writers.ts';
import { Writing } from './Writing.tsx';

export function Facts({ session }: StepProps): VNode {
  const { state } = useTable();
  const [writers, add] = useWriters(session);
  const facts = factsOf(state, session.id);
  const others = session.present.filter((seat) => !writers.includes(seat));
  return (
    <>
      {writers.map((seat) => (
        <Fact key={seat} session={session.id} seat={seat} />
      ))}
      {others.length > 0 && (
        <Panel title={t('The others')} quiet>
          <Rows>
            {others.map((seat) => (
              <Row
                key={seat}
                face={<Monogram name={seatName(state, seat)} />}
                title={seatName(state, seat)}
                detail={facts.findLast((fact) => fact.seat === seat)?.note.value.text ?? t('Nothing written yet')}
                onClick={() => add(seat)}
              />
            ))}
          </Rows>
        </Panel>
      )}
    </>
  );
}

function Fact({ session, seat }: { session: Id; seat: Id }): VNode {
  const { state, seat: own } = useTable();
  const note = factsOf(state, session).findLast((fact) => fact.seat === seat)?.note;
  return (
    <Writing
      label={seat === own ? t('Your fact') : t('{name}’s fact', { name: seatName(state, seat) })}
      placeholder={t('Nobody crosses the river after dark any more.')}
      draft={`fact ${session} ${seat}`}
      // Rival edits of a note are settled on its own page.
      held={note && { version: note.version, value: note.value.text, rivals: [] }}
      write={(text, replaces) =>
        note
          ? editNote(note.id, { ...note.value, ...(text.trim() ? { text } : { removed: true }) }, replaces)
          : giveFact(session, seat, text)
      }
    />
  );
}
