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
import { nameOf, playerOf } from '../../context/names.ts';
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
import { playedHere } from './way.ts';

const SuggestionSheet = lazy(async () => (await import('./SuggestionSheet.tsx')).SuggestionSheet);

/** What one winner does to one loser: the successes, the suggestion and the answer. */
export function Share({ isNext, ...pair }: Pair & { isNext: boolean }): VNode {
  const at = useFantasy();
  const { state, act, undo } = at;
  const [asking, setAsking] = useState<'suggestion' | 'name' | null>(null);
  const { conflict, outcome, by, target } = pair;
  const [standsIn, setStandsIn] = useState<Id | null>(null);
  const played = playedHere(at, conflict);
  const [isWinner, isLoser] = [by, target].map((character) => played.includes(character) || standsIn === character);
  const [winner, name] = [nameOf(state, by), nameOf(state, target)];
  const { successes = 0, suggestion, answer: given } = shareOf(outcome, by, target) ?? {};
  const { words, change } = suggestion?.value ?? {};
  const isNameless = outcome.losers.some(({ character, named }) => character === target && !named);
  const hasChoice = targetsOf(outcome.scores, by).length > 1;
  const divides = !given && isWinner && (hasChoice || unspentBy(outcome, by) > 0);
  const awaited = successes > 0 ? target : by;
  const player = playerOf(state, awaited);
  const isAwaited = !given && (successes > 0 ? !isLoser : !isWinner && unspentBy(outcome, by) > 0);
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
      {standsIn && !given && (
        <b class="stand-in">{t('Standing in for {player}’s phone', { player: playerOf(state, standsIn) })}</b>
      )}
      <div class="share-head">
        <h3>
          {divides || successes === 0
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
      {(given || !(isWinner || isLoser)) && (words || change) && <p class="offer">{said}</p>}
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
      {!given && successes > 0 && (isWinner || isLoser) && (
        <>
          <button
            type="button"
            class={words || change ? 'offer' : 'offer unsaid'}
            onClick={() => setAsking('suggestion')}
          >
            {words || change ? (
              said
            ) : (
              <span>
                <span class="voice">
                  {isWinner ? t('What happens to {name}?', { name }) : t('{winner} says what happens', { winner })}
                </span>{' '}
                <small>{isWinner ? t('Say it aloud, or tap to write it') : t('Listen, then choose')}</small>
              </span>
            )}
            <Icon name="edit" />
          </button>
          {isLoser && <Answers {...pair} isNext={isNext} />}
        </>
      )}
      {isAwaited && (
        <div class="line">
          <p class="grow soft">{t('{player} is choosing.', { player })}</p>
          <Button small look="quiet" onClick={() => setStandsIn(awaited)}>
            {t('Choose for {player}', { player })}
          </Button>
        </div>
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
