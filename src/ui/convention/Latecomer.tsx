import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { nextMove } from '../../table/guide.ts';
import { place } from '../../table/stage/places.ts';
import { t } from '../../words/t.ts';
import { nameOf, traitsLine } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { ReadyMade } from '../scenario/ReadyMade.tsx';

const ThreeLines = lazy(async () => (await import('../night/ThreeLines.tsx')).ThreeLines, 'extras');

/** For someone who sits down while the table plays: what has happened, and a character to tap. */
export function Latecomer(): VNode {
  const { table, state, game, seat, session, act, open } = useTable();
  const { adopt } = game.rules;
  const ready = state.runs[session?.id ?? '']?.ready.map(({ id }) => id) ?? [];
  const left = Object.values(state.characters).filter((one) => one.left && !one.retired && !ready.includes(one.id));
  const enter = async (character: Id): Promise<void> => {
    if (state.placed[session?.id ?? '']) await act(place({ [character]: true }));
    open('play', 'replace');
  };
  const dock = (
    <div class="pair">
      <Button onClick={() => open('welcome')}>{t('What is this game?')}</Button>
      <Button onClick={() => open((seat && nextMove(game.guide, state, seat, table.id)?.page) || 'me', 'replace')}>
        {t('Another character')}
      </Button>
    </div>
  );
  return (
    <Screen title={tableName(state.name)} back dock={dock}>
      <ThreeLines />
      {session && seat && (
        <>
          <ReadyMade session={session.id} seat={seat} onPicked={enter} />
          {adopt && left.length > 0 && (
            <Panel title={t('Free to adopt')} quiet>
              <Rows>
                {left.map((one) => (
                  <Row
                    key={one.id}
                    face={<Face of={one.id} />}
                    title={nameOf(state, one.id)}
                    detail={traitsLine(game.rules, one)}
                    onClick={async () => (await act((now) => adopt(now, session.id, seat, one.id))) && enter(one.id)}
                  />
                ))}
              </Rows>
            </Panel>
          )}
        </>
      )}
    </Screen>
  );
}
