import type { VNode } from 'preact';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { uncast } from '../../../games/fantasy/opening/roles.ts';
import { callFor, isUnderWay, type Step, stepDue } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { type Session, seatName } from '../../../table/state.ts';
import { listed } from '../../../table/words.ts';
import { useTable } from '../../at-table/use-table.ts';
import { Medal } from '../../faces/Medal.tsx';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { deckLook } from '../../oracle/deck-look.ts';
import './opening.css';

interface Props {
  session: Session;
  /** Shows nothing, unless this phone's player has a character to pick. */
  onlyToCall?: boolean;
}

/** How the session began, and what this phone's player should do about it. */
export function OpeningCard({ session, onlyToCall }: Props): VNode | null {
  const { state, seat, open } = useTable<FantasyState>();
  const { id } = session;
  const { drawn, roles, situation } = openingOf(state, id);
  const step = stepDue(state, id);
  const waiting = uncast(state, id);
  const call = callFor(state, id, seat);
  const isCalled = call !== null;
  const isOpening = !isUnderWay(state, id);
  const next: Record<Step, string> = {
    people: '',
    draw: 'Next: the oracle is drawn.',
    list: 'Next: the List says who returns.',
    characters: `Still choosing a character: ${listed(waiting.map((other) => seatName(state, other)))}.`,
    situation: 'Next: agree on the situation, and play.',
  };
  const label =
    call === 'list' ? 'Your character is due back' : call ? 'Pick your character' : 'Go on with the opening';
  const button = (
    <Button
      look={isCalled || session.gm === seat ? 'primary' : undefined}
      onClick={() => open(`opening/${call ?? step}`)}
    >
      {label}
    </Button>
  );
  if (onlyToCall) return isCalled ? button : null;
  const revisit = !isCalled && !isOpening && (
    <Button look="quiet" onClick={() => open(`opening/${drawn.length > 0 ? 'characters' : 'draw'}`)}>
      The draw and the cast
    </Button>
  );
  if (revisit && !situation?.value && drawn.length + roles.length === 0) return revisit;
  return (
    <Card title="Today’s story" quiet tone={isCalled ? 'brass' : undefined}>
      {isOpening && !isCalled && <p role="status">{next[step]}</p>}
      {(isCalled || isOpening) && button}
      {situation?.value && (
        <p class="written voice" dir="auto">
          {situation.value}
        </p>
      )}
      {drawn.length > 0 && (
        <ul class="drawn" aria-label="The draw">
          {drawn.map((entry) => (
            <li key={entry.id} dir="auto">
              <Medal {...deckLook(entry.table)} name={entry.source} size="small" />
              {entry.text}
            </li>
          ))}
        </ul>
      )}
      {revisit}
    </Card>
  );
}
