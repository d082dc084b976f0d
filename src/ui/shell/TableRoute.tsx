import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type FindRules, type OpenTable, openTable } from '../../app/open-table.ts';
import { TableContext } from '../at-table/use-table.ts';
import { type Game, loadGame } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Card.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { markTableShown } from './offline.ts';
import { rememberGame } from './place.ts';
import { StorageFailed } from './StorageFailed.tsx';
import { Waiting } from './slots.tsx';
import { TableFrame } from './TableFrame.tsx';

export const findRules: FindRules = async (game) => (await loadGame(game))?.rules ?? null;

export function TableRoute({ args: [id = '', ...path] }: { args: string[] }): VNode {
  return <Opening key={id} id={id} path={path} />;
}

function Opening({ id, path }: { id: string; path: string[] }): VNode | null {
  const [table, setTable] = useState<OpenTable | TypeError | 'opening' | 'missing' | 'failed'>('opening');
  // Not an effect, which would wait for a frame first.
  useMemo(async () => {
    try {
      const found = await openTable(id, findRules);
      setTable(found ?? 'missing');
      await found?.engine;
    } catch (error) {
      // A failed import is a TypeError, and the storage's errors never are.
      setTable(error instanceof TypeError ? error : 'failed');
    }
  }, []);
  if (table === 'opening') return null;
  if (table instanceof TypeError) throw table;
  if (table === 'failed') return <StorageFailed />;
  if (table === 'missing')
    return <Nowhere title="This table is not on this phone" text="Ask someone at it for an invite." />;
  return <Opened table={table} path={path} />;
}

function Opened({ table, path }: { table: OpenTable; path: string[] }): VNode | null {
  const [game, setGame] = useState<Game | null>(null);
  const [loaded, setLoaded] = useState(false);
  const gameId = table.state.value?.game;
  useMemo(() => gameId && loadGame(gameId).then(setGame, () => {}), [gameId]);
  useEffect(() => {
    if (!gameId) return;
    rememberGame(table.id, gameId);
    markTableShown();
  }, [gameId]);
  useEffect(
    () =>
      void table.engine.then(
        () => setLoaded(true),
        () => {},
      ),
    [],
  );
  const context = useMemo(() => game && { table, game }, [game]);

  if (table.isForgotten.value)
    return <Nowhere title="This table has been removed" text="It is no longer on this phone." />;
  if (context) {
    return (
      <TableContext.Provider value={context}>
        <TableFrame path={path} />
      </TableContext.Provider>
    );
  }
  if (gameId || !loaded) return null;
  if (table.unread.value === 0) return <Waiting table={table} />;
  return (
    <Nowhere title="This table needs a newer release" text="It is kept safe on this phone. Update the app to play.">
      <Button onClick={() => go(`remove/${table.id}`)}>Leave or delete</Button>
    </Nowhere>
  );
}

function Nowhere({ title, text, children }: { title: string; text: string; children?: VNode }): VNode {
  return (
    <Screen title="Brass Mirror">
      <Empty title={title}>
        <p>{text}</p>
        <Button onClick={() => go('', 'replace')}>Your tables</Button>
        {children}
      </Empty>
    </Screen>
  );
}
