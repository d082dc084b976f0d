import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { pronounsOf } from '../../table/care/pronouns.ts';
import { addSeat, merge, renameSeat, seatsNamed } from '../../table/seats.ts';
import { chooseGm, markPresent } from '../../table/sessions.ts';
import { t } from '../../words/t.ts';
import { Pronouns } from '../care/Pronouns.tsx';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Monogram } from '../faces/Monogram.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips, Toggle } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { tableInSlot } from '../kit/table-name.ts';
import { Namesake } from './Namesake.tsx';

export function People(): VNode {
  const { state, seat, session, game, act } = useTable();
  const [picked, setPicked] = useState<Id | null>(null);
  const withPhone = Object.values(state.phones);
  const detail = (id: Id): string =>
    [
      id === seat && t('You'),
      pronounsOf(state, id),
      id === session?.gm && game.runner,
      !withPhone.includes(id) && t('No phone'),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <Panel title={t('People')} quiet>
      <Rows>
        {Object.values(state.seats).map(({ id, name }) => (
          <Row key={id} face={<Monogram name={name} />} title={name} detail={detail(id)} onClick={() => setPicked(id)}>
            {session && (
              <Toggle
                label={t('Here')}
                about={name}
                checked={session.present.includes(id)}
                onChange={(present) => act(markPresent(session.id, id, present))}
              />
            )}
          </Row>
        ))}
      </Rows>
      <AddSeat />
      {picked && state.seats[picked] && <SeatSheet seat={picked} onClose={() => setPicked(null)} />}
    </Panel>
  );
}

export function AddSeat(): VNode {
  const { state, act } = useTable();
  const [adding, setAdding] = useState(false);
  const [namesake, setNamesake] = useState<string | null>(null);
  const add = async (name: string): Promise<unknown> => {
    if (seatsNamed(state, name).length === 0) return act(addSeat(name));
    setNamesake(name);
    return true;
  };
  const close = (): void => setNamesake(null);
  return (
    <>
      <Button look="quiet" icon="plus" onClick={() => setAdding(true)}>
        {t('Add someone with no phone')}
      </Button>
      {adding && (
        <TextSheet
          title={t('Add a seat')}
          label={t('Their name')}
          draft="other seat"
          submit={t('Add')}
          onSubmit={add}
          onClose={() => setAdding(false)}
        />
      )}
      {namesake && !adding && (
        <Namesake
          title={t('Is it this one?')}
          name={namesake}
          onSame={close}
          onAnother={() => act(addSeat(namesake)).then(close)}
          onClose={close}
        />
      )}
    </>
  );
}

function SeatSheet({ seat, onClose }: { seat: Id; onClose(): void }): VNode {
  const { state, session, game, act } = useTable();
  const [renaming, setRenaming] = useState(false);
  const name = seatName(state, seat);
  const others = Object.values(state.seats).filter(({ id }) => id !== seat);
  if (renaming) {
    const rename = (text: string): Promise<unknown> => act(renameSeat(seat, text));
    return (
      <TextSheet
        title={t('Rename')}
        label={t('Name')}
        draft={`name ${seat}`}
        initial={name}
        onSubmit={rename}
        onClose={onClose}
      />
    );
  }
  return (
    <BottomSheet title={name} onClose={onClose}>
      <Button onClick={() => setRenaming(true)}>{t('Rename')}</Button>
      <Pronouns of={seat} />
      {session && session.gm !== seat && (
        <Button onClick={() => act(chooseGm(session.id, seat)).then(onClose)}>
          {t('Make {runner}', { runner: game.runner })}
        </Button>
      )}
      {others.length > 0 && (
        <Chips
          label={t('One person with two seats? Merge this seat into')}
          options={others.map(({ id, name }) => {
            const sent = state.convention.sent[state.seatOrigins[id]?.table ?? ''];
            return [id, sent ? `${name} (${tableInSlot(sent)})` : name];
          })}
          chosen={null}
          onPick={(into) =>
            act(merge(seat, into), t('{name} and {other} are one seat now.', { name, other: seatName(state, into) }))
          }
        />
      )}
    </BottomSheet>
  );
}
