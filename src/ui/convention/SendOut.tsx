import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { defaultHosts, type Hosts } from '../../app/joining/hosts.ts';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { MOST_TABLES, nextSlot, sentFrom, undealt, whereIs } from '../../table/convention/deal.ts';
import { format, t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips, Stepper } from '../kit/choices.tsx';
import { Field } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { HostList } from '../sync/HostList.tsx';
import { HostsSheet } from '../sync/HostsSheet.tsx';
import type { Organising } from './use-convention.ts';

const STAYS = -1;

/** The world's own servers, or else the usual ones. They are named on the screen before any is contacted. */
function useHosts(): [Hosts | null, (hosts: Hosts) => void] {
  const { relays, stun } = useTable().table.record.value;
  const [hosts, setHosts] = useState<Hosts | null>(relays && { relays, stun: stun ?? [] });
  useEffect(() => void (hosts || defaultHosts().then(setHosts)), []);
  return [hosts, setHosts];
}

export function SendOut({ convention }: Organising): VNode {
  const { table, game, state } = useTable();
  const sent = sentFrom(state);
  const slot = nextSlot(state);
  const joined = sent.filter((one) => one.slot === slot).length;
  // The same furniture is used again in the next slot.
  const before = joined > 0 ? [] : sent.filter((one) => one.slot === slot - 1).map(({ name }) => name);
  const untouched = {
    count: joined > 0 ? 1 : Math.min(before.length, MOST_TABLES) || 4,
    typed: {} as Record<number, string>,
    moved: {} as Record<Id, number>,
  };
  const [draft, setDraft, done] = useDraft(`send ${table.id} ${sent.length}`, untouched);
  const [hosts, setHosts] = useHosts();
  const [sheet, setSheet] = useState<'hosts' | { moving: Id } | null>(null);
  const [isBusy, setBusy] = useState(false);
  const { count, typed, moved } = draft;

  const usual = (at: number): string => before[at] ?? `Table ${joined + at + 1}`;
  const names = Array.from({ length: count }, (_, at) => typed[at]?.trim() || usual(at));
  const dealt = convention.deal(names);
  const free = undealt(state, game.rules);
  const placeOf = (id: Id): number => {
    const chosen = moved[id] ?? count;
    return chosen < count ? chosen : dealt.findIndex(({ hand }) => hand.includes(id));
  };
  const handAt = (place: number): Id[] => free.filter((id) => placeOf(id) === place);
  const stillOut = sent.filter((one) => one.slot < slot && whereIs(one) === 'out').map(({ name }) => tableName(name));

  const send = async (): Promise<void> => {
    if (!hosts || isBusy) return;
    setBusy(true);
    const plans = names.map((name, at) => ({ name, hand: handAt(at) }));
    const result = await convention.sendOut(plans, hosts).catch(() => null);
    setBusy(false);
    if (!result) return toast(t('The tables could not be saved, so none was sent out. Check that there is room.'));
    if (isRefusal(result)) return toast(format(result.reason));
    done();
    toast(t('{count, plural, one {# table is} other {# tables are}} sent out.', { count }));
    back(`t/${table.id}/convention`);
  };
  const hand = (place: number): VNode => (
    <div class="chips">
      {handAt(place).map((id) => (
        <button key={id} type="button" class="chip" dir="auto" onClick={() => setSheet({ moving: id })}>
          <Face of={id} size="text" />
          {nameOf(state, id)}
        </button>
      ))}
    </div>
  );
  const dock = (
    <Button look="primary" barred={!hosts && t('Looking for this app’s own relay…')} onClick={send}>
      {t('{count, plural, one {Send out # table} other {Send out # tables}}', { count })}
    </Button>
  );
  return (
    <Screen title={t('Send out tables')} subtitle={t('Slot {slot}', { slot })} back dock={dock}>
      {stillOut.length > 0 && (
        <Panel tone="brass">
          <p>
            {t('Still out: {names}. The new tables get neither their news nor their characters.', { names: stillOut })}
          </p>
        </Panel>
      )}
      <div class="line">
        <h2 class="grow">{t('How many tables?')}</h2>
        <Stepper
          label={t('tables')}
          value={count}
          min={1}
          max={MOST_TABLES}
          onChange={(count) => setDraft({ ...draft, count })}
        />
      </div>
      <p class="soft">
        {t('Each gets this world’s options, oracles and pages, and a key of its own.')}{' '}
        {free.length > 0 && t('Those left to the world are dealt from the top of the List. Tap one to move it.')}
      </p>
      <div class="con-deal">
        {names.map((name, at) => (
          <section key={at} class="card" aria-label={tableName(name)}>
            <Field
              label={t('Name of table {n}', { n: at + 1 })}
              hideLabel
              placeholder={tableName(usual(at))}
              value={typed[at] ?? ''}
              onInput={(text) => setDraft({ ...draft, typed: { ...typed, [at]: text } })}
            />
            {hand(at)}
          </section>
        ))}
      </div>
      {handAt(STAYS).length > 0 && (
        <Panel title={t('Not dealt')} quiet>
          {hand(STAYS)}
        </Panel>
      )}
      {hosts && (
        <Panel title={t('Servers')} quiet>
          <HostList hosts={hosts} />
          <Button onClick={() => setSheet('hosts')}>{t('Change the servers')}</Button>
        </Panel>
      )}
      {sheet === 'hosts' && hosts && (
        <HostsSheet
          hosts={hosts}
          onSave={async (chosen) => {
            setHosts(chosen);
            return true;
          }}
          onClose={() => setSheet(null)}
        />
      )}
      {sheet && sheet !== 'hosts' && (
        <BottomSheet title={nameOf(state, sheet.moving)} onClose={() => setSheet(null)}>
          <Chips
            label={t('To which table?')}
            options={[...names.map(tableName).entries(), [STAYS, t('Not dealt')]]}
            chosen={placeOf(sheet.moving)}
            onPick={(place) => {
              setDraft({ ...draft, moved: { ...moved, [sheet.moving]: place } });
              setSheet(null);
            }}
          />
        </BottomSheet>
      )}
    </Screen>
  );
}
