import type { VNode } from 'preact';
import { type Conflict, sidesOf } from '../../games/fantasy/conflict/state.ts';
import { partDice, poolsOf, unrolledOf } from '../../games/fantasy/conflict/tally.ts';
import { harmOf } from '../../games/fantasy/harm.ts';
import { linesOf, presentAt } from '../../games/fantasy/list/entries.ts';
import { isLive } from '../../games/fantasy/on-stage.ts';
import { isUnderWay } from '../../games/fantasy/opening/steps.ts';
import { placesOf } from '../../games/fantasy/rules/crossing.ts';
import { type Compared, compare, leadersOf, successesOf } from '../../games/fantasy/rules/pools.ts';
import { conflictsIn } from '../../games/fantasy/state.ts';
import type { Session } from '../../table/state.ts';
import { toldOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { DisplayScreen } from '../display/DisplayScreen.tsx';
import { Face } from '../faces/Face.tsx';
import { Panel } from '../kit/Panel.tsx';
import { DealtCard } from '../oracle/DealtCard.tsx';
import { StageDisplay } from '../stage/StageDisplay.tsx';
import { DISPLAY_LINGERS_MS, useLingering } from '../stage/use-lingering.ts';
import { drawDie, drawHollows } from './conflict/Die.tsx';
import { diceLabel } from './labels.ts';
import { useStage } from './stage/use-stage.tsx';
import { useFantasy } from './use-fantasy.ts';
import { standingText } from './words/conflict.ts';
import './display.css';

/** As many as fit at this size. The top of the List is the part that matters. */
const ENTRIES_SHOWN = 8;

export function Display(): VNode {
  return <DisplayScreen>{(session) => <Shown session={session} />}</DisplayScreen>;
}

function Shown({ session }: { session: Session | undefined }): VNode {
  const { state } = useFantasy();
  const model = useStage(session);
  const told = toldOn(state, model.stage).at(-1)?.id;
  const latest = conflictsIn(state, session?.id).at(-1);
  const live = latest && isLive(state, latest) ? latest.id : undefined;
  const [lingering] = useLingering(live, told, DISPLAY_LINGERS_MS);
  const conflict = (live ?? lingering) === latest?.id ? latest : undefined;
  const situation = state.openings[model.stage]?.situation?.value;
  const drawn = state.openings[session?.id ?? '']?.drawn ?? [];
  const places = [...placesOf(linesOf(state), presentAt(state, session?.id))];
  const stage = session && !conflict && (told || isUnderWay(state, session.id)) && (
    <StageDisplay model={model} title={t('Session {number}', { number: session.number })}>
      {situation && (
        <p class="voice written" dir="auto">
          {situation}
        </p>
      )}
    </StageDisplay>
  );
  return (
    <>
      {stage || (
        <div class="stack">
          {conflict && <Sides conflict={conflict} />}
          {drawn.length > 0 && (
            <section class={conflict ? 'display-draw small' : 'display-draw'} aria-label={t('The oracle')}>
              {drawn.map((entry) => (
                <DealtCard key={entry.id} entry={entry} />
              ))}
            </section>
          )}
          {!conflict && drawn.length === 0 && <p class="display-lead">{t('The draw and the dice will show here.')}</p>}
        </div>
      )}
      <div class="aside">
        <Panel title={t('The List')} quiet>
          {places.slice(0, ENTRIES_SHOWN).map(([at, place]) => (
            <p key={at} class="line">
              <Face of={state.list[at]?.character ?? ''} size="text" />
              <bdi class="grow">{nameOf(state, state.list[at]?.character ?? '')}</bdi>
              <span class="soft">{diceLabel(state.listRules[place])}</span>
            </p>
          ))}
          {places.length > ENTRIES_SHOWN && (
            <p class="soft">{t('and {n} more', { n: places.length - ENTRIES_SHOWN })}</p>
          )}
          {places.length === 0 && <p class="soft">{t('Nobody yet')}</p>}
        </Panel>
      </div>
    </>
  );
}

function Sides({ conflict }: { conflict: Conflict }): VNode {
  const { state } = useFantasy();
  const pools = compare(poolsOf(conflict));
  const leading = leadersOf(conflict.outcome?.scores ?? pools).map(({ side }) => side);
  return (
    <>
      <p class="display-lead" role="status">
        {conflict.title && `${conflict.title}: `}
        {standingText(state, conflict, pools)}
      </p>
      {sidesOf(conflict).map((side) => (
        <Panel key={side} tone={leading.includes(side) ? 'brass' : undefined}>
          {pools.map((pool) => pool.side === side && <Pool key={pool.character} conflict={conflict} pool={pool} />)}
        </Panel>
      ))}
    </>
  );
}

function Pool({ conflict, pool }: { conflict: Conflict; pool: Compared }): VNode {
  const { state } = useFantasy();
  const name = nameOf(state, pool.character);
  const harm = harmOf(state, conflict.session, pool.character);
  const [kept, aside] = partDice(conflict, pool);
  const faces = pool.remaining.join(' ');
  const winning = conflict.outcome?.byHand ? 0 : successesOf(pool);
  return (
    <div class="display-pool">
      <h2 dir="auto">
        <Face of={pool.character} size="text" /> {name}{' '}
        {harm > 0 && <span class="soft">{t('harm {harm}', { harm }).replaceAll(' ', '\u00a0')}</span>}
      </h2>
      <div
        class="dice"
        role="img"
        aria-label={faces ? t('{name} has {faces} left', { name, faces }) : t('{name} has no dice left', { name })}
      >
        {kept.map(({ face, rolled }, rank) => drawDie({ face, rolled, look: rank < winning ? 'winning' : undefined }))}
        {drawHollows(unrolledOf(conflict, pool.character))}
        {aside.map(({ face }) => drawDie({ face, look: 'aside' }))}
      </div>
    </div>
  );
}
