import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { awaitsAnswer, unspentBy } from '../../../games/fantasy/cast.ts';
import { answer } from '../../../games/fantasy/conflict/answers.ts';
import { type Conflict, type Outcome as Recorded, shareOf } from '../../../games/fantasy/conflict/state.ts';
import { successesOf } from '../../../games/fantasy/rules/pools.ts';
import { targetsOf } from '../../../games/fantasy/rules/spending.ts';
import { together } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { UndoButton } from '../../context/Undo.tsx';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { lateText, namesOf } from '../words/conflict.ts';
import { limitTexts } from '../words/stakes.ts';
import { DockHead } from './DockHead.tsx';
import { Share } from './Share.tsx';
import { Awaited, StandIn } from './StandIn.tsx';
import { playedHere } from './way.ts';
import './outcome.css';

interface Props {
  conflict: Conflict;
  outcome: Recorded;
  onLeave(): void;
}

/** Dividing successes and answering. None of it holds up the next conflict. */
export function Outcome({ conflict, outcome, onLeave }: Props): VNode {
  const at = useFantasy();
  const { state, act, open } = at;
  const [standsIn, setStandsIn] = useState<Id | null>(null);
  const seatOf = (character: Id): Id | null | undefined => state.characters[character]?.seat;
  const stoodInFor = conflict.members.flatMap(({ character }) =>
    standsIn && seatOf(character) === seatOf(standsIn) ? character : [],
  );
  const played = [...playedHere(at, conflict), ...stoodInFor];
  const playsHere = (character: Id): boolean => played.includes(character);
  const winners = outcome.scores.filter((score) => successesOf(score) > 0).map(({ character }) => character);
  const spending = winners.filter((by) => unspentBy(outcome, by) > 0);
  const listed = state.list.filter(({ id }) => outcome.listed.includes(id)).map(({ character }) => character);
  // A share from another phone's close can be on someone whom this result did not beat.
  const all = [
    ...winners.flatMap((by) => targetsOf(outcome.scores, by).map((target) => ({ by, target }))),
    ...outcome.shares.filter((share) => share.answer),
  ].filter(({ by, target }) => playsHere(by) || shareOf(outcome, by, target)?.successes);
  const pairs = [...new Map(all.map(({ by, target }) => [`${by} ${target}`, { by, target }])).values()].sort(
    (a, b) => +playsHere(b.target) - +playsHere(a.target) || +playsHere(b.by) - +playsHere(a.by),
  );
  const waiting = pairs.filter(({ by, target }) => {
    const share = shareOf(outcome, by, target);
    return share?.successes && !share.answer;
  });
  const ours = waiting.filter(({ target }) => playsHere(target));
  const [next] = ours;
  const acceptAll = (): unknown =>
    act(together(...ours.map(({ by, target }) => answer(conflict.id, by, target, 'accept'))));
  const isSettled = spending.length === 0 && !awaitsAnswer(conflict);
  const awaited = new Map(spending.filter((by) => !playsHere(by)).map((by) => [playerOf(state, by), by]));
  // With several winners on one phone, each one's keys go under their own name.
  const hasSeveral = spending.some(playsHere) && winners.filter(playsHere).length > 1;
  const toSpend = (by: Id): string =>
    t('{name} has {n, plural, one {# success} other {# successes}} to spend', {
      name: nameOf(state, by),
      n: unspentBy(outcome, by),
    });

  const title = (): string => {
    if (winners.length === 0) return t('Nobody loses');
    if (isSettled) return t('Settled');
    const by = spending.find((winner) => playsHere(winner)) ?? (next ? undefined : spending[0]);
    if (by) return hasSeveral ? t('Spend the successes') : toSpend(by);
    const asked = waiting.find((pair) => playsHere(pair.by) && !shareOf(outcome, pair.by, pair.target)?.suggestion);
    if (asked) return t('{name}, what happens?', { name: nameOf(state, asked.by) });
    if (next)
      return shareOf(outcome, next.by, next.target)?.suggestion
        ? t('Accept, or take the harm')
        : t('Listen, then choose');
    return t('Waiting for {names} to answer', {
      names: namesOf(state, [...new Set(waiting.map(({ target }) => target))]),
    });
  };
  const limits = limitTexts(state, conflict, outcome);
  return (
    <>
      {standsIn && !isSettled && <StandIn character={standsIn} onStop={() => setStandsIn(null)} />}
      <DockHead title={title()}>
        {ours.length > 1 && (
          <Button small look="brass" onClick={acceptAll}>
            {t('All accept')}
          </Button>
        )}
      </DockHead>
      <div key={next?.target} class={`dock-list shares ${pairs.length === 1 ? 'single' : ''}`}>
        {pairs.map((pair, nth) => (
          <Fragment key={pair.by + pair.target}>
            {hasSeveral && playsHere(pair.by) && pair.by !== pairs[nth - 1]?.by && (
              <p class="line spender">
                <Face of={pair.by} size="text" />
                {toSpend(pair.by)}
              </p>
            )}
            <Share
              conflict={conflict}
              outcome={outcome}
              {...pair}
              isNext={pair === next}
              played={played}
              onStandIn={setStandsIn}
            />
          </Fragment>
        ))}
        {[...awaited.values()].map((by) => (
          <Awaited key={by} character={by} onStandIn={setStandsIn} />
        ))}
        {!isSettled && limits.length > 0 && <p class="soft">{limits.join(' ')}</p>}
        <p class="soft listed" role="status">
          {listed.length > 0 && <Icon name="scroll" />}
          {listed.length > 0 && t('On the List: {names}. Losing earns a future.', { names: namesOf(state, listed) })}
          {listed.length > 0 && ' '}
          {outcome.late.length > 0 && t('Late, and not counted: {dice}.', { dice: lateText(state, outcome.late) })}
        </p>
      </div>
      <div class="line">
        <UndoButton scope={conflict.id} />
        <Button class="again" onClick={() => open('new-conflict')}>
          {t('New conflict')}
        </Button>
        <Button class="grow" look={isSettled ? 'primary' : undefined} onClick={onLeave}>
          {t('To the story')}
        </Button>
      </div>
    </>
  );
}
