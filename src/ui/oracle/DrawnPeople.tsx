import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import type { Entry } from '../../oracle/entry.ts';
import { t, translate } from '../../words/t.ts';
import { nameOf, playerOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { DealtCard } from './DealtCard.tsx';
import './drawn-people.css';

interface Props {
  drawn: readonly Entry[];
  /** For whoever has yet to read them aloud. */
  withWords?: boolean;
  takerOf(part: string): Id | undefined;
  /** Only for someone whom nobody has taken. */
  onPick(part: string): unknown;
}

/** A draw as people to tap. The players have heard its cards, so their words wait to be asked for. */
export function DrawnPeople({ drawn, withWords, takerOf, onPick }: Props): VNode | null {
  const { state, open } = useTable();
  const [hasAsked, setAsked] = useWhileHere('cards read', false);
  const isRead = withWords || hasAsked;
  const pick = (part: string): unknown => {
    const taken = takerOf(part);
    return taken ? open(`character/${taken}`) : onPick(part);
  };
  // One of the ST's has no player.
  const heldBy = (character: Id): string => (state.characters[character]?.seat ? playerOf : nameOf)(state, character);
  if (drawn.length === 0) return null;
  return (
    <div class={isRead ? 'stack dealing' : 'stack dealing unread'}>
      {drawn.map((entry, at) => (
        <DealtCard key={at} entry={entry}>
          {entry.characters.length > 0 && (
            <Chips
              label={t('Characters in it')}
              hideLabel
              options={entry.characters.map((part) => {
                const taken = takerOf(part);
                return [part, taken ? `${translate(part)} · ${heldBy(taken)}` : translate(part)];
              })}
              chosen={(part) => takerOf(part) !== undefined}
              face={(part) => {
                const taken = takerOf(part);
                return taken && <Face of={taken} size="small" />;
              }}
              onPick={pick}
            />
          )}
        </DealtCard>
      ))}
      {!isRead && (
        <Button look="quiet" icon="book" onClick={() => setAsked(true)}>
          {t('Read the cards')}
        </Button>
      )}
    </div>
  );
}
