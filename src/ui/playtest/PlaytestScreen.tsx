import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { groupBy, sessionName } from '../../table/playtest/figures.ts';
import { type Reader, type Reading, rulesName, type Scope } from '../../table/playtest/report.ts';
import { unveiled, veiled } from '../../table/playtest/veil.ts';
import type { TableState } from '../../table/state.ts';
import { count } from '../../table/words.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Card.tsx';
import { Chips } from '../kit/choices.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { type Covered, RulesInPlay, summaryOf } from './covered.tsx';
import { Findings } from './Findings.tsx';
import { saveRows, sharePage } from './handing-on.tsx';
import { useReading } from './use-work.ts';

interface Props<State extends TableState> {
  read: Reader<State>;
  /** The game's own way on, beside House rules. */
  children: ComponentChildren;
}

export function PlaytestScreen<State extends TableState>({ read, children }: Props<State>): VNode {
  const { table, state, open } = useTable();
  const reading = useReading(read);
  const [scope, setScope] = useWhileHere<Scope>('playtest scope', {});
  const veil = unveiled(state);
  const findings = useMemo(() => reading?.findings(scope, veil) ?? [], [reading, scope]);
  const covered = reading && { reading, scope, veil };
  const hasAny = findings.some(({ answer: [, figure] }) => figure);
  const handOn = (send: (covered: Covered, state: TableState) => unknown) => (): unknown =>
    covered && table.log && send({ ...covered, veil: veiled(table.log) }, state);
  const dock = hasAny && (
    <div class="pair">
      <Button onClick={handOn(saveRows)}>Save as CSV</Button>
      <Button onClick={handOn(sharePage)}>Share the report</Button>
    </div>
  );
  return (
    <Screen title="Playtest" subtitle={covered ? summaryOf(covered, state) : false} back dock={dock}>
      <div class="pair">
        <Button icon="book" onClick={() => open('house')}>
          House rules
        </Button>
        {children}
      </div>
      {!covered && (
        <p class="soft centred" role="status">
          Counting…
        </p>
      )}
      {reading && <ScopePicker reading={reading} scope={scope} onPick={setScope} />}
      {covered && !hasAny && (
        <Empty icon="die" title="Nothing to count yet">
          <p>
            The designer left this game unfinished, with questions that only play can settle. Play, and they are
            answered here.
          </p>
        </Empty>
      )}
      {covered && <RulesInPlay {...covered} />}
      <Findings findings={findings} />
      {hasAny && (
        <p class="soft">
          Undone actions are left out, and what was recorded twice counts once. The CSV and the shared page put “Player
          1” for each person’s name.
        </p>
      )}
    </Screen>
  );
}

/** With more sessions than this, only the latest has a chip. */
const CHIPPED = 3;

function ScopePicker({
  reading,
  scope,
  onPick,
}: {
  reading: Reading;
  scope: Scope;
  onPick(scope: Scope): void;
}): VNode {
  const { state } = useTable();
  const [isListing, setListing] = useState(false);
  const sessions = [...groupBy(reading.clashes, ({ session }) => session)]
    .flatMap(([id, some]) => (id ? { id, name: sessionName(state, id, unveiled(state)), played: some.length } : []))
    .reverse();
  const sets = [...new Set(reading.clashes.map(({ rules }) => rules))].sort((a, b) => a - b);
  const scopes: [Scope, string][] = [
    [{}, 'All of it'],
    ...sessions
      .filter(({ id }, at) => sessions.length <= CHIPPED || at === 0 || id === scope.session)
      .map(({ id, name }): [Scope, string] => [{ session: id }, name]),
    ...(sets.length > 1 ? sets : []).map((rules): [Scope, string] => [{ rules }, rulesName(rules)]),
  ];
  const isOneWhole = sets.length < 2 && Object.keys(state.sessions).length < 2 && Object.keys(scope).length === 0;
  const pickSession = (session: string): void => {
    onPick({ session });
    setListing(false);
  };
  return (
    <>
      {!isOneWhole && (
        <Chips
          label="What the report covers"
          hideLabel
          options={scopes.map(([one, name]) => [JSON.stringify(one), name])}
          chosen={JSON.stringify(scope)}
          onPick={(picked) => onPick(JSON.parse(picked))}
        >
          {sessions.length > CHIPPED && (
            <button type="button" class="chip" onClick={() => setListing(true)}>
              Another session…
            </button>
          )}
        </Chips>
      )}
      {isListing && (
        <Sheet title="Which session?" onClose={() => setListing(false)}>
          <Rows>
            {sessions.map(({ id, name, played }) => (
              <Row key={id} title={name} detail={count(played, reading.clash)} onClick={() => pickSession(id)} />
            ))}
          </Rows>
        </Sheet>
      )}
    </>
  );
}
