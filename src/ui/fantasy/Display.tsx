import type { VNode } from 'preact';
import { unspentBy } from '../../games/fantasy/cast.ts';
import { stillThinking } from '../../games/fantasy/conflict/done.ts';
import type { Conflict } from '../../games/fantasy/conflict/state.ts';
import { linesOf, presentAt } from '../../games/fantasy/list/entries.ts';
import { isLive } from '../../games/fantasy/on-stage.ts';
import { isUnderWay } from '../../games/fantasy/opening/steps.ts';
import { placesOf } from '../../games/fantasy/rules/crossing.ts';
import { conflictsIn } from '../../games/fantasy/state.ts';
import type { Session } from '../../table/state.ts';
import { toldOn } from '../../table/story/moment.ts';
import { t, translate } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { DisplayScreen } from '../display/DisplayScreen.tsx';
import { Face } from '../faces/Face.tsx';
import { Panel } from '../kit/Panel.tsx';
import { DealtCard } from '../oracle/DealtCard.tsx';
import { StageDisplay } from '../stage/StageDisplay.tsx';
import { DISPLAY_LINGERS_MS, useLingering } from '../stage/use-lingering.ts';
import { Board } from './conflict/Board.tsx';
import { diceLabel } from './labels.ts';
import { useStage } from './stage/use-stage.tsx';
import { useFantasy } from './use-fantasy.ts';
import { namesOf } from './words/conflict.ts';
import './display.css';

/** As many as fit at this size. The top of the List is the part that matters. */
const ENTRIES_SHOWN = 6;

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
  const isPlaying = !!told || isUnderWay(state, model.stage);
  const isCasting = !isPlaying && !!state.runs[model.stage]?.ready.length;
  const stage = session && !conflict && (isPlaying || isCasting) && (
    <StageDisplay model={model} isCasting={isCasting} title={t('Session {number}', { number: session.number })}>
      {situation && (
        <p class="voice written" dir="auto">
          {situation}
        </p>
      )}
      {isCasting &&
        drawn.map((entry) => (
          <p key={entry.id} dir="auto">
            {translate(entry.text)}
          </p>
        ))}
    </StageDisplay>
  );
  return (
    <>
      {conflict ? (
        <Board conflict={conflict} />
      ) : (
        stage || (
          <div class="stack">
            {drawn.length > 0 && (
              <section class="display-draw dealing" aria-label={t('The oracle')}>
                {drawn.map((entry) => (
                  <DealtCard key={entry.id} entry={entry} />
                ))}
              </section>
            )}
            {drawn.length === 0 && <p class="display-lead">{t('The draw and the dice will show here.')}</p>}
          </div>
        )
      )}
      <div class="aside">
        {conflict && <Progress conflict={conflict} />}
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

/** Whom the table waits for, and what is on offer. */
function Progress({ conflict }: { conflict: Conflict }): VNode | null {
  const { state } = useFantasy();
  const { outcome } = conflict;
  const answering = outcome?.shares.flatMap(({ target, successes, answer }) =>
    successes > 0 && !answer ? target : [],
  );
  const spending = outcome?.scores.flatMap(({ character }) => (unspentBy(outcome, character) > 0 ? character : []));
  const awaited = [...new Set(answering?.concat(spending ?? []) ?? stillThinking(state, conflict))];
  if (awaited.length === 0) return null;
  const offer = outcome?.shares.find(({ suggestion, answer }) => suggestion?.value.words && !answer)?.suggestion?.value
    .words;
  return (
    <Panel title={outcome ? t('Choosing') : t('Still thinking')} quiet>
      <p class="display-awaited" role="img" aria-label={namesOf(state, awaited)}>
        {awaited.map((id) => (
          <Face key={id} of={id} size="text" />
        ))}
      </p>
      {offer && (
        <q class="voice display-offer" dir="auto">
          {offer}
        </q>
      )}
    </Panel>
  );
}
