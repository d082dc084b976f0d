import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { recordResult, type Win } from '../../../games/fantasy/conflict/closing.ts';
import { type Conflict, sideOf, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import { sideName } from '../../../games/fantasy/conflict/words.ts';
import { nameOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { Button } from '../../kit/Button.tsx';
import { Chips, NumberKeys } from '../../kit/choices.tsx';
import { Rows } from '../../kit/Row.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { Crossings } from './Claims.tsx';
import { DockHead } from './DockHead.tsx';

/** For a table that compares its dice by hand. Between two characters, the number finishes it. */
export function JustTheResult({ conflict, onDice }: { conflict: Conflict; onDice(): void }): VNode {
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
  const label = (character: Id): string =>
    [nameOf(state, character), winOf(character)?.successes].filter(Boolean).join(' by ');

  return (
    <>
      <DockHead title="Just the result">
        <Button small look="quiet" onClick={onDice}>
          Enter dice instead
        </Button>
      </DockHead>
      <div class="dock-list stack">
        <Rows label="Crossings">
          {members.map((member) => (
            <Crossings key={member.character} conflict={conflict} member={member} />
          ))}
        </Rows>
        <Chips
          label="Who won?"
          options={members.map(({ character }) => [character, label(character)])}
          chosen={winner}
          onPick={setWinner}
        />
        {winner && (
          <>
            <p class="soft">With how many successes?</p>
            <NumberKeys
              label="Successes"
              to={12}
              chosen={win?.successes ?? 0}
              onPick={(count) => change({ ...win, character: winner, successes: count === win?.successes ? 0 : count })}
            />
          </>
        )}
        {win && others.length > 1 && (
          <Chips
            label="Over whom?"
            options={others.map((side) => [side, sideName(state, members, side)])}
            chosen={(side) => (win.over ?? others).includes(side)}
            onPick={(side) => toggle(win, side)}
          />
        )}
      </div>
      <Button look={wins.length > 0 ? 'primary' : undefined} onClick={() => act(recordResult(id, wins))}>
        {wins.length > 0 ? 'Record the result' : 'Nobody won'}
      </Button>
    </>
  );
}
