import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import type { Invite } from '../../app/joining/invites.ts';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import { tables } from '../../app/tables.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Chips } from '../kit/choices.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { tableInSlot } from '../kit/table-name.ts';
import { Preview } from './Preview.tsx';

const Ask = lazy(async () => (await import('../sync/Join.tsx')).Ask);
const Joining = lazy(async () => (await import('../sync/Joining.tsx')).Joining);
const FileOpener = lazy(async () => (await import('../sync/offline/OpenFile.tsx')).FileOpener, 'extras');

/** "bring" asks which table, and "bring/<id>" shows what would come from it. */
export function BringPage({ args: [id] }: { args: string[] }): VNode {
  return id ? <Preview key={id} id={id} /> : <Choose />;
}

function Choose(): VNode {
  const { table, state, open } = useTable();
  const [held, setHeld] = useState<TableRecord[]>([]);
  const [way, setWay] = useState<'invite' | 'file' | null>(null);
  const [invite, setInvite] = useState<Invite | null>(null);
  useEffect(() => void tables.list().then(setHeld, () => {}), []);
  const others = held.filter(({ id }) => id !== table.id && !state.convention.sent[id]);
  const preview = (id: string): void => open(`bring/${id}`, 'replace');

  return (
    <Screen title={t('Bring in a table')} back>
      <p>
        {t(
          'When two groups meet, one table can take in the other’s people, characters, notes and past. You see what would come first, and the other table stays as it is.',
        )}
      </p>
      {others.length > 0 && (
        <Panel title={t('On this phone')}>
          <Rows>
            {others.map(({ id, name, game, world }) => (
              <Row
                key={id}
                title={(world ? tableInSlot({ name, slot: world.slot }) : name) || t('A table you joined')}
                detail={
                  game && game !== state.game && t('Plays another game: {game}', { game: games[game]?.title ?? game })
                }
                faded={game !== null && game !== state.game}
                onClick={() => preview(id)}
              />
            ))}
          </Rows>
        </Panel>
      )}
      <Chips
        label={t('Get a table that is not on this phone')}
        options={
          [
            ['invite', t('By its invite')],
            ['file', t('From a file')],
          ] as const
        }
        chosen={way}
        onPick={(picked) => {
          setInvite(null);
          setWay(picked);
        }}
      />
      {way === 'invite' &&
        (invite ? <Joining invite={invite} onOpen={preview} /> : <Ask onInvite={setInvite} onOpen={preview} />)}
      {way === 'file' && <FileOpener onOpen={preview} />}
    </Screen>
  );
}
