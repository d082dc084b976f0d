import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_SEATS } from '../../table/convention/events.ts';
import { sentFrom } from '../../table/convention/out.ts';
import { currentSlot, lastSlot, slotsOf, slotToJoin } from '../../table/convention/plan.ts';
import { NO_LISTING } from '../../table/convention/state.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { Hands, handsOf, type Moved, StillOut } from './Deal.tsx';
import { whenOf } from './listing.ts';
import { Count, reported, Servers, WorkButton } from './Sending.tsx';
import { type Organising, useHosts } from './use-convention.ts';

/** A larger convention has a programme to paste. */
const MOST = { tables: 50, slots: 10 };

export function SendOut({ convention }: Organising): VNode {
  const { table, open } = useTable();
  // As it was when the page opened, so that the form does not move on to the next slot while it is being sent.
  const [state] = useState(() => table.state.peek() as TableState);
  const sent = sentFrom(state);
  const untouched = {
    slot: null as number | null,
    count: null as number | null,
    slots: 1,
    seats: sent.at(-1)?.listing.seats ?? 5,
    typed: {} as Record<number, string>,
    moved: {} as Moved,
  };
  const [draft, setDraft, done] = useDraft(`sending ${table.id}`, untouched);
  const [hosts, setHosts] = useHosts();
  const first = slotToJoin(state);
  const slot = Math.max(first, draft.slot ?? 0);
  const inSlot = (number: number): typeof sent => sent.filter((one) => one.slot === number);
  const joined = inSlot(slot).length;
  // The same furniture is used again in the next slot.
  const before = joined > 0 ? [] : inSlot(slot - 1).map(({ name }) => name);
  const count = draft.count ?? (joined > 0 ? 1 : Math.min(before.length, MOST.tables) || 4);
  const { slots, seats, typed, moved } = draft;
  const usual = (at: number): string => before[at] ?? `Table ${joined + at + 1}`;
  const names = Array.from({ length: count }, (_, at) => typed[at]?.trim() || usual(at));
  const dealsNow = slot === first && (slot === currentSlot(state) || joined === 0);
  const free = dealsNow ? convention.undealt() : [];
  const choices = [...slotsOf(state), lastSlot(state) + 1].filter((one) => one >= first);

  const send = async (): Promise<void> => {
    const plans = Array.from({ length: slots }, (_, later) => slot + later).flatMap((number) =>
      names.map((name) => ({ name, slot: number, listing: { ...NO_LISTING, when: whenOf(inSlot(number)), seats } })),
    );
    const hands = handsOf(free, count, moved);
    const ids = hosts && (await reported(convention.sendOut(plans, hosts)));
    if (!ids) return;
    if (!dealsNow || (await reported(convention.deal(hands.map((hand, at) => ({ table: ids[at] ?? '', hand }))))))
      toast(t('{count, plural, one {# table is} other {# tables are}} sent out.', { count: ids.length }));
    done();
    back(`t/${table.id}/convention`);
  };
  const dock = (
    <WorkButton
      convention={convention}
      label={t('{count, plural, one {Send out # table} other {Send out # tables}}', { count: count * slots })}
      barred={!hosts && t('Looking for this app’s own relay…')}
      onClick={send}
    />
  );
  const set = (key: 'count' | 'slots' | 'seats' | 'slot') => (value: number) => setDraft({ ...draft, [key]: value });
  return (
    <Screen title={t('Send out tables')} subtitle={t('Slot {slot}', { slot })} back dock={dock}>
      {dealsNow && <StillOut convention={convention} slot={slot} />}
      <Panel>
        {choices.length > 1 && (
          <Chips
            label={t('For which slot?')}
            options={choices.map((one) => [one, t('Slot {slot}', { slot: one })])}
            chosen={slot}
            onPick={set('slot')}
          />
        )}
        <div class="con-counts">
          <Count
            title={t('How many tables?')}
            label={t('tables')}
            value={count}
            min={1}
            max={MOST.tables}
            onChange={set('count')}
          />
          <Count
            title={t('For how many slots?')}
            label={t('slots')}
            value={slots}
            min={1}
            max={MOST.slots}
            onChange={set('slots')}
          />
          <Count
            title={t('Seats for players')}
            label={t('seats')}
            value={seats}
            max={MOST_SEATS}
            onChange={set('seats')}
          />
        </div>
        <p class="soft">
          {t('Each gets this world’s options, oracles and pages, and a key of its own.')}{' '}
          {(slots > 1 || !dealsNow) &&
            t('A later slot’s cards can be printed now. You deal to it when its turn comes.')}
        </p>
        <Button look="quiet" icon="list" onClick={() => open('convention/programme', 'replace')}>
          {t('Paste the programme')}
        </Button>
      </Panel>
      <Hands
        names={names.map(tableName)}
        free={free}
        moved={moved}
        onMove={(moved) => setDraft({ ...draft, moved })}
        heading={(at) => (
          <Field
            label={t('Name of table {n}', { n: at + 1 })}
            hideLabel
            placeholder={tableName(usual(at))}
            value={typed[at] ?? ''}
            onInput={(text) => setDraft({ ...draft, typed: { ...typed, [at]: text } })}
          />
        )}
      />
      <Servers hosts={hosts} onChange={setHosts} />
    </Screen>
  );
}
