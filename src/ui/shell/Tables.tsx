import type { VNode } from 'preact';
import { games } from '../../app/games.ts';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import { locale, t } from '../../words/t.ts';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { tableName } from '../kit/table-name.ts';
import { Spine } from './Spine.tsx';

function TableRow({ record: { id, name, game, opened, world } }: { record: TableRecord }): VNode {
  const what = world ? t('Slot {slot}', { slot: world.slot }) : (games[game ?? '']?.title ?? t('Not here yet'));
  return (
    <Row
      face={<Spine name={name} game={game} />}
      title={tableName(name) || t('A table you joined')}
      detail={`${what} · ${new Date(opened).toLocaleDateString(locale())}`}
      onClick={() => go(`t/${id}`)}
    />
  );
}

/** The most recently opened first. A convention's tables are under their world, whether or not this phone holds it. */
export function Tables({ tables }: { tables: TableRecord[] }): VNode {
  const groups = new Map<string, TableRecord[]>();
  for (const record of tables) {
    const key = record.world?.id ?? record.world?.name ?? record.id;
    groups.set(key, [...(groups.get(key) ?? []), record]);
  }
  return (
    <Panel title={t('Your tables')} quiet>
      <Rows>
        {[...groups].map(([key, group]) => {
          const own = group.find(({ world }) => !world);
          const sent = group.filter(({ world }) => world).sort((a, b) => (b.world?.slot ?? 0) - (a.world?.slot ?? 0));
          const count = t('{count, plural, one {# table} other {# tables}}', { count: sent.length });
          return [
            own && <TableRow key={key} record={own} />,
            sent.length > 0 && (
              <li key={`${key} sent`} class="sent-tables">
                {/* A board's device holds them all, and a guest's only those that they sat at. */}
                <details open={!own || group[0] !== own}>
                  <summary dir="auto">
                    {own ? `${t('Convention')} · ${count}` : tableName(sent[0]?.world?.name ?? '')}
                  </summary>
                  <Rows>
                    {own && <Row icon="screen" title={t('The board')} onClick={() => go(`t/${key}/convention`)} />}
                    {sent.map((record) => (
                      <TableRow key={record.id} record={record} />
                    ))}
                  </Rows>
                </details>
              </li>
            ),
          ];
        })}
      </Rows>
    </Panel>
  );
}
