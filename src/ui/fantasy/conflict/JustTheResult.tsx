import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordResult, type Win } from '../../../games/fantasy/conflict/closing.ts';
import { type Conflict, sideOf, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import type { Id } from '../../../log/ids.ts';
import { format, t } from '../../../words/t.ts';
import { nameOf, traitsLine } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, NumberKeys } from '../../kit/choices.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { sideName } from '../words/conflict.ts';
import { Crossings } from './ClaimTile.tsx';

/** For a table that compares its dice by hand. The winner, the number and who is in it can come in any order. */
export function JustTheResult({ conflict }: { conflict: Conflict }): VNode {
  const { state, game, act, bar } = useFantasy();
  const [winner, setWinner] = useState<Id | null>(null);
  const [early, setEarly] = useState(0);
  const [tapped, setWins] = useState<Win[]>([]);
  const { id, members } = conflict;
  const wins = tapped.filter(({ character }) => sideOf(conflict, character) !== undefined);
  const winOf = (character: Id | null): Win | undefined => wins.find((win) => win.character === character);
  const win = winOf(winner);
  const others = sidesOf(conflict).filter((side) => side !== sideOf(conflict, winner ?? ''));
  const isDuel = members.length === 2 && sidesOf(conflict).length === 2;

  const change = (next: Win): void => {
    const rest = wins.filter(({ character }) => character !== next.character);
    if (isDuel) void act(recordResult(id, [next]));
    else setWins(next.successes > 0 ? [...rest, next] : rest);
  };
  const toggle = (held: Win, side: number): void => {
    const over = held.over ?? others;
    change({ ...held, over: over.includes(side) ? over.filter((other) => other !== side) : [...over, side] });
  };
  const pickWinner = (character: Id): void => {
    setWinner(character);
    setEarly(0);
    if (early) change({ character, successes: early });
  };
  const pickCount = (count: number): void => {
    if (winner) change({ ...win, character: winner, successes: count === win?.successes && !isDuel ? 0 : count });
    else setEarly(count);
  };

  // The buttons are there from the start, and stay put, so that nothing else comes under the thumb.
  return (
    <>
      <div class="dock-list by-hand">
        <fieldset class="winners">
          <legend class="eyebrow">{t('Who won?')}</legend>
          {members
            .toSorted((a, b) => a.side - b.side)
            .map(({ character, side }) => {
              const [name, n, sheet] = [
                nameOf(state, character),
                winOf(character)?.successes,
                state.characters[character],
              ];
              const label = n ? t('{name} by {n}', { name, n }) : name;
              return (
                <button
                  key={character}
                  type="button"
                  class="chip"
                  data-side={side % 4}
                  aria-pressed={winner === character}
                  onClick={() => pickWinner(character)}
                >
                  <Face of={character} size="small" />
                  <span>
                    <b dir="auto">{label}</b>{' '}
                    <bdi>{sheet && traitsLine(game.rules, sheet).replace(/ (?=\d)/g, '\u00a0')}</bdi>
                  </span>
                </button>
              );
            })}
        </fieldset>
        {win && others.length > 1 && (
          <Chips
            label={t('Over whom?')}
            options={others.map((side) => [side, sideName(state, members, side)])}
            chosen={(side) => (win.over ?? others).includes(side)}
            onPick={(side) => toggle(win, side)}
          />
        )}
        <ul class="claims" aria-label={t('Crossings')}>
          {members.map((member) => (
            <Crossings key={member.character} conflict={conflict} member={member} hasFace />
          ))}
        </ul>
      </div>
      <p class="eyebrow">{t('With how many successes?')}</p>
      <NumberKeys label={t('Successes')} to={12} chosen={win?.successes ?? early} onPick={pickCount} />
      <div class="pair">
        <Button onClick={() => act(recordResult(id, []))}>{t('Nobody won')}</Button>
        <Button
          look="primary"
          barred={
            wins.length === 0 ? t('Tap a winner, then their successes.') : format(bar(recordResult(id, wins))?.reason)
          }
          onClick={() => act(recordResult(id, wins))}
        >
          {t('Record the result')}
        </Button>
      </div>
    </>
  );
}
