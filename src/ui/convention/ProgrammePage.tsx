import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ProgrammeResult } from '../../app/convention/programme.ts';
import { startProgramme } from '../../app/reading.ts';
import { currentSlot, MOST_TABLES, newPlans, type Plan } from '../../table/convention/plan.ts';
import type { ProgrammeRole } from '../../table/convention/programme.ts';
import type { Chosen } from '../../table/roles.ts';
import type { TableState } from '../../table/state.ts';
import { format, locale, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips, Toggle } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { RolePicker } from '../kit/RolePicker.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { ImportBox, type Source } from '../oracle/ImportBox.tsx';
import { whenOf, whereAndWhen } from './listing.ts';
import { reported, Servers, WorkButton } from './Sending.tsx';
import { type Organising, useHosts } from './use-convention.ts';

const SHOWN_NOTES = 10;

const roleNames = (): Record<ProgrammeRole, string> => ({
  name: t('Table name'),
  slot: t('Slot'),
  day: t('Day'),
  time: t('Time', { context: 'programme' }),
  end: t('End time'),
  place: t('Place', { context: 'programme' }),
  seats: t('Seats for players'),
  pitch: t('Pitch'),
  ignore: t('Leave out', { context: 'column' }),
});

export function ProgrammePage({ convention }: Organising): VNode {
  const { table, open } = useTable();
  const [state] = useState(() => table.state.peek() as TableState);
  const [typed, setTyped, done] = useDraft(`programme ${table.id}`, '');
  const [held, setHeld] = useState<Source | null>(null);
  const [roles, setRoles] = useState<Chosen<ProgrammeRole>>({});
  const [result, setResult] = useState<ProgrammeResult | null>(null);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [system, setSystem] = useState('');
  const [hosts, setHosts] = useHosts();
  const programme = held?.content ?? typed;
  useEffect(() => {
    setTicks({});
    if (programme.length > 0) return startProgramme({ programme, roles, locale: locale() }, setResult);
    setResult(null);
  }, [programme, roles]);

  const { items = [], columns = [], notes = [] } = result && !('refusal' in result) ? result : {};
  const systems = [...new Set(items.flatMap((item) => item.system ?? []))].sort();
  const shown = [...items.entries()].filter(([, item]) => !systems.includes(system) || item.system === system);
  const chosen = shown.flatMap(([at, item]) => (ticks[at] === false ? [] : item));
  const isTooLong = shown.length > MOST_TABLES;
  const plans = isTooLong ? [] : newPlans(state, chosen);

  const send = async (): Promise<void> => {
    if (!hosts || !(await reported(convention.sendOut(plans, hosts)))) return;
    done();
    toast(t('{count, plural, one {# table is} other {# tables are}} sent out.', { count: plans.length }));
    if (currentSlot(state) === 0) open(`convention/deal/${Math.min(...plans.map(({ slot }) => slot))}`, 'replace');
    else back(`t/${table.id}/convention`);
  };
  const dock = items.length > 0 && (
    <WorkButton
      convention={convention}
      label={t('{count, plural, one {Send out # table} other {Send out # tables}}', { count: plans.length })}
      barred={
        (plans.length === 0 && t('No new table is ticked.')) || (!hosts && t('Looking for this app’s own relay…'))
      }
      onClick={send}
    />
  );
  const detail = ({ listing }: Plan): string =>
    [
      whereAndWhen(listing),
      listing.seats > 0 && t('{n, plural, one {# seat} other {# seats}}', { n: listing.seats }),
      listing.pitch,
    ]
      .filter(Boolean)
      .join(' · ');
  const slots = [...new Set(shown.map(([, { slot }]) => slot))];
  const tickAll = (isTicked: boolean): void => setTicks(Object.fromEntries(shown.map(([at]) => [at, isTicked])));
  const problems = [
    result && 'refusal' in result && format(result.refusal),
    isTooLong &&
      t('That is {count} tables. Send out at most {most} at a time.', { count: shown.length, most: MOST_TABLES }),
    ...notes.slice(0, SHOWN_NOTES).map((note) => format(note)),
    notes.length > SHOWN_NOTES && t('And {n} more', { n: notes.length - SHOWN_NOTES }),
    !isTooLong &&
      plans.length < chosen.length &&
      t('{n, plural, one {# table is} other {# tables are}} on the board already.', {
        n: chosen.length - plans.length,
      }),
  ].filter(Boolean);
  return (
    <Screen title={t('Paste the programme')} back dock={dock}>
      <ImportBox
        {...{ typed, held, onType: setTyped, onHold: setHeld }}
        words={{
          label: t('The programme'),
          example: t(
            'Sat 10:00–13:00\nThe Drowned Tollhouse, Room 201, 5 seats: A troll wants to buy the manor.\nSalt and Ashes, Room 202, 4 seats',
          ),
          hint: t('A list, rows from a spreadsheet, or a saved Konsti file. Tables that start together make a slot.'),
        }}
      />
      {problems.length > 0 && (
        <Panel tone="brass">
          {problems.map((problem, at) => (
            <p key={at} role="alert">
              {problem}
            </p>
          ))}
        </Panel>
      )}
      {columns.length > 0 && (
        <details class="card con-earlier" open={items.length === 0}>
          <summary>{t('What each column is')}</summary>
          <RolePicker parts={columns} names={roleNames()} onPick={(key, role) => setRoles({ ...roles, [key]: role })} />
        </details>
      )}
      {systems.length > 1 && (
        <details class="card con-earlier">
          <summary>{t('Only one game system')}</summary>
          <Chips
            label={t('Only one game system')}
            hideLabel
            options={systems.map((one) => [one, one])}
            chosen={system}
            onPick={(one) => setSystem(one === system ? '' : one)}
          />
        </details>
      )}
      {!isTooLong && shown.length > 10 && (
        <Button look="quiet" onClick={() => tickAll(chosen.length === 0)}>
          {chosen.length === 0 ? t('Tick all') : t('Tick none')}
        </Button>
      )}
      {!isTooLong &&
        slots.map((slot) => {
          const own = shown.filter(([, item]) => item.slot === slot);
          const planned = plans.find(({ listing }) => own.some(([, item]) => item.listing === listing));
          return (
            <Panel
              key={slot}
              title={whenOf(own.map(([, item]) => item)) || t('Slot {slot}', { slot: planned?.slot ?? slot })}
              quiet
            >
              {own.map(([at, item]) => (
                <Toggle
                  key={at}
                  label={item.name}
                  detail={detail(item)}
                  checked={ticks[at] ?? true}
                  onChange={(isTicked) => setTicks({ ...ticks, [at]: isTicked })}
                />
              ))}
            </Panel>
          );
        })}
      {items.length > 0 && <Servers hosts={hosts} onChange={setHosts} />}
    </Screen>
  );
}
