import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { beats, propose } from '../../../games/fantasy/alone/gm.ts';
import type { Bargain } from '../../../games/fantasy/alone/script.ts';
import { mostOn } from '../../../games/fantasy/conflict/spending.ts';
import { type Outcome, shareOf } from '../../../games/fantasy/conflict/state.ts';
import { highestOf } from '../../../games/fantasy/harm.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Toggle } from '../../kit/choices.tsx';
import { preference } from '../../kit/remembered.ts';
import { StoryScreen } from '../../tour/Story.tsx';
import { Answers } from '../conflict/Answers.tsx';
import { Board, isRolling } from '../conflict/Board.tsx';
import { ConflictScreen } from '../conflict/ConflictScreen.tsx';
import { lentDice } from '../conflict/way.ts';
import { useFantasy } from '../use-fantasy.ts';
import { offeredChange } from '../words/stakes.ts';
import type { InConflict } from './hint.ts';

/** Most who play alone have none at hand. */
const hasDice = preference('real dice alone', false);

export const Options = (): VNode => (
  <Toggle label={t('I have real dice')} checked={hasDice.value} onChange={(has) => (hasDice.value = has)} />
);

/** The real conflict, and then the bargain, in the scene's words. */
export function Contest(props: InConflict): VNode {
  const { progress, round } = props;
  const { contest, foe } = round;
  useLayoutEffect(() => {
    lentDice.value = !hasDice.peek();
    return () => (lentDice.value = false);
  }, []);
  const outcome = !isRolling(contest) && contest.outcome;
  if (!outcome)
    return (
      <ConflictScreen conflict={contest} onLeave={() => {}}>
        {progress.played.length === 0 && !contest.claims.some(({ character }) => character === progress.hero) && (
          <p class="lesson">
            {t('At a table, the others judge which traits fit. If none does, tap “Nothing applies”.')}
          </p>
        )}
      </ConflictScreen>
    );
  return beats(contest, foe.id, progress.hero) ? (
    <Lost {...props} outcome={outcome} />
  ) : (
    <Won {...props} outcome={outcome} />
  );
}

type Props = InConflict & { outcome: Outcome };

function Lost({ progress, round: { foe, contest }, outcome }: Props): VNode {
  const { state } = useFantasy();
  const { hero, played } = progress;
  const { words, change } = shareOf(outcome, foe.id, hero)?.suggestion?.value ?? {};
  const isFirst = !played.some((round) => beats(round.contest, round.foe.id, hero));
  const dock = (
    <>
      <p class="upshot">
        {isFirst &&
          t('Losing earns a future: either way {name} goes on the List, to come back in a later session.', {
            name: nameOf(state, hero),
          })}{' '}
        {t('At {limit} harm in all, you are out.', { limit: highestOf(state.characters[hero]) ?? 0 })}
      </p>
      <Answers conflict={contest} outcome={outcome} by={foe.id} target={hero} isNext />
    </>
  );
  return (
    <StoryScreen progress={progress} dock={dock}>
      <Board conflict={{ ...contest, title: '' }} />
      <section class="card framed bargain" aria-label={t('{name} offers', { name: foe.name })}>
        <h2 class="eyebrow line">
          <Face of={foe.id} />
          {t('{name} offers', { name: foe.name })}
        </h2>
        <q class="voice">{words}</q>
        {change && <span class="change">{offeredChange(state, hero, change, true)}</span>}
      </section>
    </StoryScreen>
  );
}

function Won({ progress, round: { scene, foe, contest }, outcome }: Props): VNode {
  const { act } = useFantasy();
  const { hero } = progress;
  const share = shareOf(outcome, hero, foe.id);
  const said = share?.successes ? share.suggestion?.value.words : undefined;
  const choice = (bargain: Bargain): VNode => (
    <button type="button" class="button saying" onClick={() => act(propose(contest, hero, foe.id, bargain))}>
      <q class="voice">{bargain.words}</q>
    </button>
  );
  const dock = said === undefined && (
    <>
      {choice(scene.fair)}
      {choice(scene.bold)}
    </>
  );
  return (
    <StoryScreen progress={progress} dock={dock}>
      <Board conflict={{ ...contest, title: '' }} />
      <section class="card framed bargain" aria-live="polite">
        <Face of={foe.id} size="large" />
        {said === undefined ? (
          <>
            <h2>{t('Make a suggestion')}</h2>
            <p>
              {t('{name} can accept, or refuse and take {harm} harm. A tempting offer is safer.', {
                name: foe.name,
                harm: share?.successes || mostOn(outcome, hero, foe.id),
              })}
            </p>
          </>
        ) : (
          <>
            <h2 class="eyebrow">{t('{name} thinks it over…', { name: foe.name })}</h2>
            <q class="voice">{said}</q>
          </>
        )}
      </section>
    </StoryScreen>
  );
}
