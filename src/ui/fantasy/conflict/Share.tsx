import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { unspentBy } from '../../../games/fantasy/cast.ts';
import { nameLoser } from '../../../games/fantasy/conflict/answers.ts';
import { shareOf } from '../../../games/fantasy/conflict/state.ts';
import { isOut } from '../../../games/fantasy/harm.ts';
import { targetsOf } from '../../../games/fantasy/rules/spending.ts';
import type { Id } from '../../../log/ids.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Named } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { NameField } from '../../names/NameField.tsx';
import { Linked } from '../../world/Linked.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { offeredChange } from '../words/stakes.ts';
import { Answers, type Pair } from './Answers.tsx';
import { SpendKeys } from './SpendKeys.tsx';
import { Awaited } from './StandIn.tsx';

const SuggestionSheet = lazy(async () => (await import('./SuggestionSheet.tsx')).SuggestionSheet);

interface Props extends Pair {
  isNext: boolean;
  /** Those whom this phone chooses for. */
  played: Id[];
  onStandIn(character: Id): void;
}

/** What one winner does to one loser: the successes, the suggestion and the answer. */
export function Share({ isNext, played, onStandIn, ...pair }: Props): VNode {
  const { state, act, undo } = useFantasy();
  const [asking, setAsking] = useState<'suggestion' | 'name' | null>(null);
  const { conflict, outcome, by, target } = pair;
  const [isWinner, isLoser] = [played.includes(by), played.includes(target)];
  const [winner, name] = [nameOf(state, by), nameOf(state, target)];
  const { successes = 0, suggestion, answer: given } = shareOf(outcome, by, target) ?? {};
  const { words, change } = suggestion?.value ?? {};
  const isNameless = outcome.losers.some(({ character, named }) => character === target && !named);
  const hasChoice = targetsOf(outcome.scores, by).length > 1;
  const divides = !given && isWinner && (hasChoice || unspentBy(outcome, by) > 0);
  const said = (
    <>
      {words && (
        <q class="voice" dir="auto">
          {given ? <Linked id={given.event} session={conflict.session} text={words} /> : words}
        </q>
      )}
      {change && given?.reply !== 'harm' && <span class="change">{offeredChange(state, target, change, !given)}</span>}
    </>
  );

  return (
    <fieldset class="share" aria-label={t('{winner}’s successes on {name}', { winner, name })}>
      <div class="share-head">
        <h3>
          {divides
            ? rich('<small>{winner} spends on</small> {name}', { winner, name: <Named of={target} /> })
            : rich('<small>{winner} spends {n, plural, one {# success} other {# successes}} on</small> {name}', {
                winner,
                n: successes,
                name: <Named of={target} />,
              })}
        </h3>
        {isNameless && (
          <Button small look="quiet" onClick={() => setAsking('name')}>
            {t('Name', { context: 'verb' })}
          </Button>
        )}
        {divides && <SpendKeys {...pair} />}
      </div>
      {(given || !isWinner) && (words || change) && <p class="offer">{said}</p>}
      {given && (
        <div class="line">
          <p class="grow answered" role="status">
            {given.reply === 'accept'
              ? t('Accepted')
              : isOut(state, conflict.session, target)
                ? t('Took {harm} harm, and is out', { harm: successes })
                : t('Took {harm} harm', { harm: successes })}
          </p>
          {isLoser && (
            <Button small look="quiet" onClick={() => undo(given.event, { said: '' })}>
              {t('Take back')}
            </Button>
          )}
        </div>
      )}
      {!given && successes > 0 && (
        <>
          {isWinner && (
            <button
              type="button"
              class={words || change ? 'offer' : 'offer unsaid'}
              onClick={() => setAsking('suggestion')}
            >
              {words || change ? (
                said
              ) : (
                <span>
                  <span class="voice">{t('What happens to {name}?', { name })}</span>{' '}
                  <small>{t('Say it aloud, or tap to write it')}</small>
                </span>
              )}
              <Icon name="edit" />
            </button>
          )}
          {isLoser ? <Answers {...pair} isNext={isNext} /> : <Awaited character={target} onStandIn={onStandIn} />}
        </>
      )}
      {asking === 'suggestion' && (
        <SuggestionSheet {...pair} held={suggestion?.value} onClose={() => setAsking(null)} />
      )}
      {asking === 'name' && (
        <TextSheet
          title={t('A name puts them on the List')}
          label={t('Name')}
          As={NameField}
          draft={`loser ${target}`}
          onSubmit={(text) => act(nameLoser(conflict.id, target, text))}
          onClose={() => setAsking(null)}
        />
      )}
    </fieldset>
  );
}
