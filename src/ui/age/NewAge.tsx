import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { startHeir } from '../../app/start-table.ts';
import { topicsOf } from '../../table/care/topics.ts';
import { inheritAll, leftToWorld } from '../../table/snapshot/packing.ts';
import { pageLook } from '../../table/world/page.ts';
import { pagesOf } from '../../table/world/pages.ts';
import { format, t } from '../../words/t.ts';
import { seatName, wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Named } from '../faces/Face.tsx';
import { Medal } from '../faces/Medal.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import './age.css';

const FACES = 7;
const HEIRLOOMS = 12;

/** "The Salt Road, age 2", and then "The Salt Road, age 3". */
function nextName(name: string): string {
  const [, stem, age] = /^(.*, \p{L}+) (\d+)$/u.exec(name) ?? [];
  return stem ? `${stem} ${Number(age) + 1}` : `${name}, age 2`;
}

export function NewAge(): VNode {
  const { table, game, state, seat } = useTable();
  const usual = nextName(state.name);
  const [name, setName] = useState(tableName(usual));
  const [founder, setFounder] = useState(seatName(state, seat));
  const busy = useRef(false);
  const { log } = table;
  const pages = useMemo(() => pagesOf(state, game.rules, wording), [log?.events.length]);
  if (!log) return <Screen title={t('A new age')} back />;
  const list = game.rules.list?.(state);
  const left = list && leftToWorld(state, game.rules);
  const entries = list?.filter(({ character, crossed }) => !crossed && left?.some(({ id }) => id === character)).length;

  const start = async (): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    const inheritance = { from: log, rules: game.rules, carried: inheritAll(log.state, game.rules) };
    const made = await startHeir(name === tableName(usual) ? usual : name, inheritance, table.pictures, founder).catch(
      () => null,
    );
    busy.current = typeof made === 'string';
    if (typeof made === 'string') go(`t/${made}/table`, 'replace');
    else
      toast(
        format(made?.reason) ?? t('The table could not be saved on this phone. Check that it has room, and try again.'),
      );
  };
  const dock = (
    <Button look="primary" onClick={start}>
      {t('Start the new age')}
    </Button>
  );
  return (
    <Screen title={t('A new age')} subtitle={tableName(state.name)} back dock={dock}>
      <div class="procession">
        {pages.slice(0, FACES).map((page) => (
          <Medal key={page.id} {...pageLook(state, page)} name={page.name} size="large" />
        ))}
      </div>
      <p class="voice centred">{t('The people change. The world remembers.')}</p>
      <Form onSubmit={start}>
        <Field label={t('Name of the new table')} value={name} onInput={setName} />
        <Field label={t('Your name')} value={founder} onInput={setFounder} />
      </Form>
      <Panel title={t('What carries on')} tone="brass" quiet>
        <Rows>
          <Row
            title={t('{n, plural, one {# page} other {# pages}} of the world', { n: pages.length })}
            detail={t('Each with the latest of its story')}
          />
          <Row title={t('The options and the oracles')} />
          {topicsOf(state).length > 0 && <Row title={t('Topics to leave out')} />}
          {left && (
            <Row
              title={t('{n, plural, one {# character} other {# characters}} free to adopt', { n: left.length })}
              detail={t('With {n, plural, one {# List entry} other {# List entries}}', { n: entries })}
            />
          )}
        </Rows>
        {left && left.length > 0 && (
          <p class="heirlooms">
            {left.slice(0, HEIRLOOMS).map((sheet) => (
              <Named key={sheet.id} of={sheet.id} />
            ))}
          </p>
        )}
      </Panel>
      <p class="soft">
        {t(
          'The new table has a new key and only your seat, so invite everyone afresh. Players bring their own characters by their cards. This table stays as it is, with its whole chronicle.',
        )}
      </p>
    </Screen>
  );
}
