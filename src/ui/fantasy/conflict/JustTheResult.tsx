import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordResult, type Win } from '../../../games/fantasy/conflict/closing.ts';
import { type Conflict, sideOf, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, NumberKeys } from '../../kit/choices.tsx';
import { toast } from '../../kit/toast.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { sideName } from '../words/conflict.ts';
import { Crossings } from './ClaimTile.tsx';
import { DockHead } from './DockHead.tsx';

/** For a table that compares its dice by hand. Between two characters, the number finishes it. */
export function JustTheResult({ conflict }: { conflict: Conflict }): VNode {
  const { state, act } = useFantasy();
  const [winner, setWinner] = useState<Id | null>(null);
  const [wins, setWins] = useState<Win[]>([]);
  const { id, members } = conflict;
  const winOf = (character: Id | null): Win | undefined => wins.find((win) => win.character === character);
  const win = winOf(winner);
  const others = sidesOf(conflict).filter((side) => side !== sideOf(conflict, winner ?? ''));

  const change = (next: Win): void => {
    const rest = wins.filter(({ character }) => character !== next.character);
    if (members.length === 2) void act(recordResult(id, [next]));
    else setWins(next.successes > 0 ? [...rest, next] : rest);
  };
  const toggle = (held: Win, side: number): void => {
    const over = held.over ?? others;
    change({ ...held, over: over.includes(side) ? over.filter((other) => other !== side) : [...over, side] });
  };
  const label = (character: Id): string => {
    const [name, n] = [nameOf(state, character), winOf(character)?.successes];
    return n ? t('{name} by {n}', { name, n }) : name;
  };

  const pickCount = (count: number): void => {
    if (winner) change({ ...win, character: winner, successes: count === win?.successes ? 0 : count });
    else toast(t('First tap who won.'));
  };

  // The keys are there from the start, and stay put, so that nothing else comes under the thumb.
  return (
    <>
      <DockHead title={t('Just the result')}>
        <Button small look="quiet" onClick={() => act(recordResult(id, []))}>
          {t('Nobody won')}
        </Button>
      </DockHead>
      <div class="dock-list">
        <ul class="claims" aria-label={t('Crossings')}>
          {members.map((member) => (
            <Crossings key={member.character} conflict={conflict} member={member} hasFace />
          ))}
        </ul>
      </div>
      <Chips
        label={t('Who won?')}
        options={members.map(({ character }) => [character, label(character)])}
        face={(character) => <Face of={character} size="text" />}
        chosen={winner}
        onPick={setWinner}
      />
      {win && others.length > 1 && (
        <Chips
          label={t('Over whom?')}
          options={others.map((side) => [side, sideName(state, members, side)])}
          chosen={(side) => (win.over ?? others).includes(side)}
          onPick={(side) => toggle(win, side)}
        />
      )}
      <p class="soft">{t('With how many successes?')}</p>
      <NumberKeys label={t('Successes')} to={12} chosen={win?.successes ?? 0} onPick={pickCount} />
      {members.length > 2 && (
        <Button
          look="primary"
          barred={wins.length === 0 && t('Tap a winner, then their successes.')}
          onClick={() => act(recordResult(id, wins))}
        >
          {t('Record the result')}
        </Button>
      )}
    </>
  );
}
