import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { newId } from '../../app/random.ts';
import { isRefusal } from '../../log/gate.ts';
import { ID_PATTERN } from '../../log/ids.ts';
import type { Reading } from '../../table/scenario/read.ts';
import { runScenario, updatesFor } from '../../table/scenario/running.ts';
import { blankScenario, type Scenario } from '../../table/scenario/scenario.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { useMix } from '../oracle/use-mix.ts';
import { finderIn } from './KeptDraw.tsx';
import { builtIn, findScenario, ownScenarios, titleOf } from './library.ts';
import { Opened, readFile } from './Opened.tsx';
import { storeFor } from './pictures.ts';
import { ScenarioPage } from './ScenarioPage.tsx';
import { ScenarioScreen } from './ScenarioScreen.tsx';

/** "prepare" lists this game's scenarios, and "prepare/<id>" is one. It is first stored when it is first changed. */
export function PreparePage({ args: [id = '', view] }: { args: string[] }): VNode | null {
  const { state, game } = useTable();
  if (!ID_PATTERN.test(id)) return <Scenarios />;
  const found = findScenario(id);
  if (found === null) return null;
  const scenario = found ?? blankScenario(id, state.game);
  if (scenario.game && scenario.game !== state.game) return <ScenarioPage args={[id, view ?? '']} />;
  return (
    <ScenarioScreen
      game={game}
      scenario={scenario}
      isPrinting={view === 'print'}
      run={<RunIt scenario={scenario} isBlank={!found} />}
    />
  );
}

function RunIt({ scenario, isBlank }: { scenario: Scenario; isBlank: boolean }): VNode {
  const { table, state, game, seat, session, act, open } = useTable();
  const mix = useMix();
  const running = state.runs[session?.id ?? '']?.scenario;
  const isOthers = !!session?.gm && session.gm !== seat;
  const isRunning = session?.gm === seat && running === scenario.id;
  const isBehind = isRunning && updatesFor(game.rules, state, session, scenario).length > 0;
  const run = async (): Promise<void> => {
    const action = runScenario(game.rules, scenario, mix && finderIn(mix), await storeFor(table, scenario.ready));
    const said = isRunning
      ? t('The table has your changes.')
      : session
        ? t('You are running it now.')
        : t('The session has started.');
    if (!(await act(action, said))) return;
    const now = table.state.peek();
    open((now && seat && game.guide.move(now, seat, table.id)?.page) || 'play', 'replace');
  };
  // Whatever displaces a game that is going on says so, and is not bright.
  const displacing = isOthers
    ? t('Take over as {runner}', { runner: game.runner })
    : running && running !== scenario.id && t('Run it instead');
  return (
    <Button look={displacing ? undefined : 'primary'} barred={isBlank && t('Write something first.')} onClick={run}>
      {displacing || (isBehind ? t('Update the table') : isRunning ? t('Back to play') : t('Run it'))}
    </Button>
  );
}

function Scenarios(): VNode {
  const { state, open } = useTable();
  const chooser = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const own = ownScenarios()?.filter(({ game }) => !game || game === state.game) ?? [];
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    const read = file && (await readFile(file));
    input.value = '';
    if (isRefusal(read)) toast(`${file?.name}: ${format(read.reason)}`);
    else setReading(read ?? null);
  };
  const list = (title: string, scenarios: Scenario[]): VNode | false =>
    scenarios.length > 0 && (
      <Panel title={title} quiet>
        <Rows>
          {scenarios.map((scenario) => (
            <Row
              key={scenario.id}
              title={<span class="row-name">{titleOf(scenario)}</span>}
              detail={<bdi class="two-lines">{scenario.pitch}</bdi>}
              onClick={() => open(`prepare/${scenario.id}`)}
            />
          ))}
        </Rows>
      </Panel>
    );
  const dock = (
    <div class="pair">
      <Button onClick={() => chooser.current?.click()}>{t('Open a file')}</Button>
      <Button look="primary" onClick={() => open(`prepare/${newId()}`)}>
        {t('New scenario')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Prepare a session')} back dock={dock}>
      <p class="soft">{t('Prepare once, and run it at any table. Nobody sees any of it until you bring it on.')}</p>
      {list(t('Yours'), own)}
      {list(
        t('Ready to run'),
        builtIn.value.filter(({ id, game }) => game === state.game && !own.some((one) => one.id === id)),
      )}
      <input ref={chooser} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      {reading && (
        <Opened
          reading={reading}
          game={state.game}
          onKept={(id) => open(`prepare/${id}`)}
          onClose={() => setReading(null)}
        />
      )}
    </Screen>
  );
}
