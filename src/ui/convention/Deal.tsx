import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { inTurn } from '../../table/convention/deal.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { reported, WorkButton } from './Sending.tsx';
import type { Organising } from './use-convention.ts';

const STAYS = -1;

/** The place that each character was moved to by hand. */
export type Moved = Record<Id, number>;

export function handsOf(free: readonly Id[], tables: number, moved: Moved): Id[][] {
  const isMoved = (id: Id): boolean => (moved[id] ?? tables) < tables;
  return inTurn(free, tables).map((hand, at) =>
    free.filter((id) => (isMoved(id) ? moved[id] === at : hand.includes(id))),
  );
}

interface Props {
  names: string[];
  free: Id[];
  moved: Moved;
  onMove(moved: Moved): void;
  /** What heads each table. */
  heading(at: number): ComponentChildren;
}

export function Hands({ names, free, moved, onMove, heading }: Props): VNode {
  const { state } = useTable();
  const [moving, setMoving] = useState<Id | null>(null);
  const hands = handsOf(free, names.length, moved);
  const kept = free.filter((id) => moved[id] === STAYS);
  const chips = (hand: Id[] = []): VNode => (
    <div class="chips">
      {hand.map((id) => (
        <button key={id} type="button" class="chip" dir="auto" onClick={() => setMoving(id)}>
          <Face of={id} size="text" />
          {nameOf(state, id)}
        </button>
      ))}
    </div>
  );
  return (
    <>
      {free.length > 0 && (
        <p class="soft">{t('Those who are free to adopt are dealt from the top of the List. Tap one to move it.')}</p>
      )}
      <div class="con-deal">
        {names.map((name, at) => (
          <section key={at} class="card" aria-label={name}>
            {heading(at)}
            {chips(hands[at])}
          </section>
        ))}
      </div>
      {kept.length > 0 && (
        <Panel title={t('Not dealt')} quiet>
          {chips(kept)}
        </Panel>
      )}
      {moving && (
        <BottomSheet title={nameOf(state, moving)} onClose={() => setMoving(null)}>
          <Chips
            label={t('To which table?')}
            options={[...names.entries(), [STAYS, t('Not dealt')]]}
            chosen={hands.findIndex((hand) => hand.includes(moving))}
            onPick={(place) => {
              onMove({ ...moved, [moving]: place });
              setMoving(null);
            }}
          />
        </BottomSheet>
      )}
    </>
  );
}

/** The tables of earlier slots whose characters and news a deal would lack. */
export function StillOut({ convention, slot }: Organising & { slot: number }): VNode | null {
  const names = convention.rows().flatMap(({ sent, where, stage, late }) => {
    const isOut = where === 'out' || (!sent.givenUp && (late > 0 || stage === 'playing'));
    return sent.slot < slot && isOut ? tableName(sent.name) : [];
  });
  if (names.length === 0) return null;
  return (
    <Panel tone="brass">
      <p>
        {t('Still out: {names}. They keep their characters, and you can deal again once they are home.', { names })}
      </p>
    </Panel>
  );
}

export function DealPage({ convention, slot }: Organising & { slot: number }): VNode {
  const { table } = useTable();
  const [moved, setMoved, done] = useDraft<Moved>(`deal ${table.id} ${slot}`, {});
  const tables = convention
    .rows()
    .filter((row) => row.sent.slot === slot && row.where === 'out' && row.stage !== 'finished');
  const names = tables.map(({ sent }) => tableName(sent.name));
  const free = convention.undealt();
  const deal = async (): Promise<void> => {
    const hands = handsOf(free, tables.length, moved);
    if (
      !(await reported(convention.deal(tables.map(({ sent }, at) => ({ table: sent.table, hand: hands[at] ?? [] })))))
    )
      return;
    done();
    toast(t('Slot {slot} is dealt.', { slot }));
    back(`t/${table.id}/convention`);
  };
  const dock = (
    <WorkButton
      convention={convention}
      label={t('{count, plural, one {Deal to # table} other {Deal to # tables}}', { count: tables.length })}
      barred={tables.length === 0 && t('No table of this slot has yet to finish.')}
      onClick={deal}
    />
  );
  return (
    <Screen title={t('Deal slot {slot}', { slot })} back dock={dock}>
      <StillOut convention={convention} slot={slot} />
      <p class="soft">{t('Each table gets the world’s news. Its card stays the same.')}</p>
      <Hands
        names={names}
        free={free}
        moved={moved}
        onMove={setMoved}
        heading={(at) => <h2 dir="auto">{names[at]}</h2>}
      />
    </Screen>
  );
}
