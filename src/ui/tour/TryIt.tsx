import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { startTable } from '../../app/start-table.ts';
import { tables } from '../../app/tables.ts';
import { format, t } from '../../words/t.ts';
import { gameScreens } from '../games.ts';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { scratchTables } from './scratch.ts';

/** The one that was left half-played, or a new one with its scene set. */
async function scratchTable(game: string, title: string): Promise<string> {
  const left = scratchTables.peek()[game];
  if (left && (await tables.peek(left))) return left;
  const tour = await (await gameScreens.get(game)?.get())?.tour.get();
  const id = await startTable(t('Trying {title}', { title }), game, t('Guest'));
  if (typeof id !== 'string') throw new Error(format(id.reason));
  const table = await tables.open(id);
  await table?.whenLive();
  for (const action of tour?.stage ?? []) table?.act(action);
  scratchTables.value = { ...scratchTables.peek(), [game]: id };
  return id;
}

export function TryIt(): VNode {
  const isStarting = useRef(false);
  const start = (game: string, title: string): void => {
    if (isStarting.current) return;
    isStarting.current = true;
    scratchTable(game, title)
      .then((id) => go(`t/${id}/play`, 'replace'))
      .catch(() => toast(t('The scratch table could not be made. Check that this phone has room, and try again.')))
      .finally(() => (isStarting.current = false));
  };
  return (
    <Screen title={t('Try it')} back>
      <p>
        {t(
          'Play a designer’s own example in about two minutes. You play everyone, in a scratch table that is thrown away afterwards.',
        )}
      </p>
      <Panel>
        <Rows>
          {Object.entries(games).map(([game, { title, blurb }]) => (
            <Row key={game} title={title} detail={blurb()} onClick={() => start(game, title)} />
          ))}
        </Rows>
      </Panel>
    </Screen>
  );
}
