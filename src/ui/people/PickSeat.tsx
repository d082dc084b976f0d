import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import type { Seat } from '../../log/state.ts';
import { givePronouns } from '../../table/care/pronouns.ts';
import { runTable, showInHall } from '../../table/convention/guest.ts';
import { type SeatChoice, sitDown } from '../../table/convention/sitting.ts';
import { seatsNamed } from '../../table/seats.ts';
import { sessionOf } from '../../table/sessions.ts';
import { t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { HallChoice } from '../convention/HallChoice.tsx';
import { knownSeat, rememberSeat } from '../convention/known-seat.ts';
import { Monogram } from '../faces/Monogram.tsx';
import { Button } from '../kit/Button.tsx';
import { Toggle } from '../kit/choices.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Fold } from '../kit/Fold.tsx';
import { LanguageChoice } from '../kit/Language.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { recall, remember, useDraft } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';

const Namesake = lazy(async () => (await import('./Namesake.tsx')).Namesake);

export function PickSeat(): VNode {
  const { table, state, game, seat, act, open } = useTable();
  const usual = seat ? '' : recall('name', '');
  const [name, setName, done] = useDraft('seat', usual);
  const [pronouns, setPronouns] = useState('');
  // From a GM's card.
  const scenario = recall(`scenario for ${table.id}`, '');
  const [runs, setRuns] = useState(!seat && scenario !== '');
  const [isShown, setShown] = useState<boolean | null>(null);
  const [asking, setAsking] = useState(false);
  const seats = Object.values(state.seats);
  const withPhone = Object.values(state.phones);
  const named = seatsNamed(state, usual);
  // Whoever restores a backup sat at its tables, and a seat with no phone is waiting for one.
  // It is null for a table that came by no file, which mostly means a newcomer.
  const isRestored = recall<boolean | null>(`restored ${table.id}`, null);
  const likely = named.length > 0 ? named : seats.filter(({ id }) => isRestored || !withPhone.includes(id));
  const rest = seats.filter((other) => !likely.includes(other));

  const sit = async (choice: SeatChoice, as: string, isNew: boolean): Promise<void> => {
    const known = await knownSeat(table);
    if (!(await act(sitDown(choice, known)))) return;
    void rememberSeat(table, known);
    if (pronouns) await act(givePronouns(table.seat.peek() ?? '', pronouns));
    if (runs) await act(runTable());
    if (runs && isShown !== null) await act(showInHall(isShown));
    remember('name', as.trim());
    done();
    const { id = '' } = sessionOf(state, null) ?? {};
    const isLate =
      state.convention.origin && id && (state.runs[id] || game.rules.castIn(state, id, Infinity).length > 0);
    const first = runs ? scenario && `prepare/${scenario}` : isLate && 'late';
    open(isNew && !seat ? first || 'welcome' : 'me', 'replace');
  };
  const sitBack = (id: Id): unknown => sit({ seat: id }, seatName(state, id), !isRestored && !withPhone.includes(id));
  const sitAnew = (): unknown => sit({ name }, name, true);
  const card = (some: Seat[], title?: string): VNode | false =>
    some.length > 0 && (
      <Panel title={title}>
        <Rows>
          {some.map(({ id, name }) => (
            <Row
              key={id}
              face={<Monogram name={name} />}
              title={name}
              detail={id === seat ? t('Your seat now') : !withPhone.includes(id) && t('No phone yet')}
              onClick={() => sitBack(id)}
            />
          ))}
        </Rows>
      </Panel>
    );
  return (
    <Screen title={tableName(state.name)} back>
      {card(likely, t('Is this your seat?'))}
      <Panel title={likely.length > 0 ? t('Or are you new here?') : undefined}>
        <Form onSubmit={() => (seatsNamed(state, name).length > 0 ? setAsking(true) : sitAnew())}>
          <Field label={t('Your name')} value={name} onInput={setName} />
          <Field label={t('Pronouns (optional)')} value={pronouns} onInput={setPronouns} />
          {state.convention.origin && <Toggle label={t('I run this table')} checked={runs} onChange={setRuns} />}
          {runs && <HallChoice checked={isShown ?? !state.convention.hidden} onChange={setShown} />}
          <Button look="primary" submit>
            {t('Take a seat')}
          </Button>
        </Form>
      </Panel>
      {seat || isRestored !== null
        ? card(rest, t('Or take your seat back'))
        : rest.length > 0 && <Fold title={t('Been here before?')}>{card(rest)}</Fold>}
      <Button look="quiet" onClick={() => open('display')}>
        {t('Use as the table display')}
      </Button>
      <LanguageChoice />
      {asking && (
        <Namesake
          title={t('Are you this one?')}
          name={name}
          onSame={sitBack}
          onAnother={sitAnew}
          onClose={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}
