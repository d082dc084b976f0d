import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import { t } from '../../words/t.ts';
import { gameScreens } from '../games.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { findScenario } from './library.ts';
import { ScenarioScreen } from './ScenarioScreen.tsx';

/** "scenario/<id>": one away from any table of its game, as when its file has just been opened. */
export function ScenarioPage({ args: [id = '', view] }: { args: string[] }): VNode | null {
  const [choices, setChoices] = useState<TableRecord[] | null>(null);
  const scenario = findScenario(id);
  const game = scenario && gameScreens.get(scenario.game || 'fantasy')?.value;
  if (scenario === undefined) {
    return (
      <Screen title={t('A scenario')} back>
        <Empty icon="scroll" title={t('That scenario is not on this phone')} />
      </Screen>
    );
  }
  if (!scenario || !game) return null;
  const choose = async (): Promise<void> =>
    setChoices((await tables.list()).filter((record) => record.game === (scenario.game || record.game)));
  const run = (
    <Button look="primary" onClick={choose}>
      {t('Take it to a table')}
    </Button>
  );
  return (
    <>
      <ScenarioScreen game={game} scenario={scenario} isPrinting={view === 'print'} run={run} />
      {choices && (
        <BottomSheet title={t('Take it to a table')} onClose={() => setChoices(null)}>
          <Rows>
            {choices.map((record) => (
              <Row key={record.id} title={tableName(record.name)} onClick={() => go(`t/${record.id}/prepare/${id}`)} />
            ))}
          </Rows>
          <p class="soft">
            {t('At any table of {game}, it is under Play, in “Prepare a session”.', {
              game: games[scenario.game || 'fantasy']?.title,
            })}
          </p>
          <Button onClick={() => go('new')}>{t('Start a table')}</Button>
        </BottomSheet>
      )}
    </>
  );
}
