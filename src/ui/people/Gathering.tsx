import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { expected, gather, moveTo } from '../../table/parallel.ts';
import { chooseGm, markPresent, openSessions } from '../../table/sessions.ts';
import type { Session } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Monogram } from '../faces/Monogram.tsx';
import { Chips, Toggle } from '../kit/choices.tsx';
import { useDraft } from '../kit/remembered.ts';
import { AddSeat } from './People.tsx';

/** Who is at a session, and who runs it. */
export interface Gathering {
  id?: Id;
  gm: Id | null;
  present: Id[];
  mark(seat: Id, present: boolean): unknown;
  chooseGm(seat: Id): unknown;
}

/** For a session that has yet to start. Only the taps are kept, so whoever joins meanwhile appears, ticked. */
export function usePlannedGathering(): Gathering & { start(said?: string): Promise<boolean> } {
  const { table, state, seat, act } = useTable();
  const untouched = { ticks: {} as Record<Id, boolean>, picked: null as Id | null };
  const [plan, setPlan, done] = useDraft(`gathering ${table.id} ${Object.keys(state.sessions).length}`, untouched);
  const { ticks } = plan;
  const picked = plan.picked ?? state.convention.runner ?? seat;
  const usual = expected(state);
  const present = Object.keys(state.seats).filter((id) => ticks[id] ?? (id === seat || usual.includes(id)));
  const gm = picked && present.includes(picked) ? picked : (present[0] ?? null);
  return {
    gm,
    present,
    mark: (id, isHere) => setPlan({ ...plan, ticks: { ...ticks, [id]: isHere } }),
    chooseGm: (id) => setPlan({ ...plan, picked: id }),
    async start(said) {
      const started = await act(gather(gm, present), said);
      if (started) done();
      return started !== null;
    },
  };
}

export function useRunningGathering({ id, gm, present }: Session): Gathering {
  const { act } = useTable();
  return {
    id,
    gm,
    present,
    mark: (seat, isHere) => act(isHere ? moveTo(id, seat) : markPresent(id, seat, false)),
    chooseGm: (seat) => act(chooseGm(id, seat)),
  };
}

export function WhoIsHere({ gathering }: { gathering: Gathering }): VNode {
  const { state, game } = useTable();
  const { id, gm, present } = gathering;
  const seats = Object.values(state.seats);
  const elsewhere = (seat: Id): string | undefined => {
    const other = openSessions(state).find((session) => session.id !== id && session.present.includes(seat));
    if (!other) return undefined;
    const { number } = other;
    return present.includes(seat) ? t('Moves from session {number}', { number }) : t('In session {number}', { number });
  };
  return (
    <>
      <fieldset aria-label={t('Who is here')}>
        {seats.map((seat) => (
          <Toggle
            key={seat.id}
            face={<Monogram name={seat.name} />}
            label={seat.name}
            detail={elsewhere(seat.id)}
            checked={present.includes(seat.id)}
            onChange={(isHere) => gathering.mark(seat.id, isHere)}
          />
        ))}
      </fieldset>
      <AddSeat />
      <Chips
        label={t('Who is the {runner}?', { runner: game.runner })}
        options={seats.filter((seat) => present.includes(seat.id)).map((seat) => [seat.id, seat.name])}
        chosen={gm}
        onPick={gathering.chooseGm}
      />
    </>
  );
}
