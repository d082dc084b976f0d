import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { awaitsAnswer } from '../../../games/fantasy/cast.ts';
import { answer, nameLoser } from '../../../games/fantasy/conflict/answers.ts';
import { spend, spentBy } from '../../../games/fantasy/conflict/dividing.ts';
import { type Conflict, type Outcome as Recorded, shareOf } from '../../../games/fantasy/conflict/state.ts';
import { changeText, lateText, namesOf, successCount } from '../../../games/fantasy/conflict/words.ts';
import { isOut } from '../../../games/fantasy/harm.ts';
import { successesOf } from '../../../games/fantasy/rules/pools.ts';
import { targetsOf } from '../../../games/fantasy/rules/spending.ts';
import { nameOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { undo } from '../../../table/undo.ts';
import { possessive } from '../../../table/words.ts';
import { UndoButton } from '../../at-table/Undo.tsx';
import { Button } from '../../kit/Button.tsx';
import { Stepper } from '../../kit/choices.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { dotted } from '../labels.ts';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { DockHead } from './DockHead.tsx';

const SuggestionSheet = lazy(async () => (await import('./SuggestionSheet.tsx')).SuggestionSheet);

interface Props {
  conflict: Conflict;
  outcome: Recorded;
}

/** Dividing successes and answering, for anyone, from any phone. None of it holds up the next conflict. */
export function Outcome({ conflict, outcome }: Props): VNode {
  const { state, open } = useFantasy();
  const winners = outcome.scores.filter((score) => successesOf(score) > 0);
  const leftTo = (winner: Id): number => {
    const score = winners.find(({ character }) => character === winner);
    return spentBy(outcome, winner).reduce((left, { successes }) => left - successes, score ? successesOf(score) : 0);
  };
  const toSpend = winners
    .filter(({ character }) => leftTo(character) > 0)
    .map(({ character }) => `${nameOf(state, character)} has ${successCount(leftTo(character))} to spend`);
  const listed = state.list.filter(({ id }) => outcome.listed.includes(id)).map(({ character }) => character);
  // A share from another phone's close can be on someone whom this result did not beat.
  const pairs = new Map(
    [
      ...winners.flatMap(({ character: by }) => targetsOf(outcome.scores, by).map((target) => ({ by, target }))),
      ...outcome.shares.filter((share) => share.answer),
    ].map(({ by, target }) => [`${by} ${target}`, { by, target }]),
  );
  const isSettled = toSpend.length === 0 && !awaitsAnswer(conflict);
  const title = winners.length === 0 ? 'Nobody loses' : isSettled ? 'Settled' : 'Accept, or take the harm';
  return (
    <>
      <DockHead title={toSpend.join('. ') || title}>
        <RuleLink topic="outcome" />
      </DockHead>
      <div class="dock-list">
        {[...pairs].map(([key, pair]) => (
          <Share
            key={key}
            conflict={conflict}
            outcome={outcome}
            {...pair}
            alone={winners.length === 1}
            hasMore={leftTo(pair.by) > 0}
          />
        ))}
        <p class="soft" role="status">
          {listed.length > 0 && `On the List: ${namesOf(state, listed)}. `}
          {outcome.late.length > 0 && `Late, and not counted: ${lateText(state, outcome.late)}.`}
        </p>
      </div>
      <div class="line">
        <UndoButton scope={conflict.id} />
        <Button class="grow" look={isSettled ? 'primary' : undefined} onClick={() => open('new-conflict')}>
          New conflict
        </Button>
      </div>
    </>
  );
}

interface ShareProps extends Props {
  by: Id;
  target: Id;
  /** There is no other winner. */
  alone: boolean;
  /** The winner has successes left to spend. */
  hasMore: boolean;
}

function Share({ conflict, outcome, by, target, alone, hasMore }: ShareProps): VNode {
  const { state, act, bar } = useFantasy();
  const [asking, setAsking] = useState<'suggestion' | 'name' | null>(null);
  const { id, session } = conflict;
  const name = nameOf(state, target);
  const { successes = 0, suggestion, answer: given } = shareOf(outcome, by, target) ?? {};
  const { words, change } = suggestion?.value ?? {};
  const said = dotted(words && `“${words}”`, change && `${name} ${changeText(change)}`);
  const barred = bar(answer(id, by, target, 'accept'))?.reason;
  const isNameless = outcome.losers.some(({ character, named }) => character === target && !named);
  const title = alone ? name : `${nameOf(state, by)} on ${name}`;

  return (
    <fieldset class="stack share" aria-label={`${possessive(nameOf(state, by))} successes on ${name}`}>
      <div class="line">
        <div class="grow">
          <h3 class="two-lines" dir="auto">
            {title}
          </h3>
          {said && <p class="soft">{said}</p>}
          {given && (
            <p role="status">
              {given.reply === 'accept' ? 'Accepted' : `Took ${successes} harm`}
              {given.reply === 'harm' && isOut(state, session, target) && ', and is out'}
            </p>
          )}
        </div>
        {isNameless && (
          <Button small look="quiet" onClick={() => setAsking('name')}>
            Name
          </Button>
        )}
        {given ? (
          <Button small look="quiet" onClick={() => act(undo(given.event))}>
            Take back
          </Button>
        ) : (
          <Stepper
            label={`successes on ${name}`}
            value={successes}
            urgesMore={hasMore}
            onChange={(count) => act(spend(id, by, target, count))}
          />
        )}
      </div>
      {!given && (
        <div class="line">
          <Button
            small
            icon="edit"
            label="Write the suggestion, or change a trait"
            onClick={() => setAsking('suggestion')}
          />
          <div class="pair grow">
            <Button look="brass" barred={barred} onClick={() => act(answer(id, by, target, 'accept'))}>
              Accept
            </Button>
            <Button barred={barred} onClick={() => act(answer(id, by, target, 'harm'))}>
              {successes > 0 ? `Take ${successes} harm` : 'Take harm'}
              {successes > 0 && isOut(state, session, target, successes) && ' (out)'}
            </Button>
          </div>
        </div>
      )}
      {asking === 'suggestion' && (
        <SuggestionSheet
          conflict={id}
          by={by}
          target={target}
          held={suggestion?.value}
          onClose={() => setAsking(null)}
        />
      )}
      {asking === 'name' && (
        <TextSheet
          title="A name puts them on the List"
          label="Name"
          draft={`loser ${target}`}
          onSubmit={(text) => act(nameLoser(id, target, text))}
          onClose={() => setAsking(null)}
        />
      )}
    </fieldset>
  );
}
