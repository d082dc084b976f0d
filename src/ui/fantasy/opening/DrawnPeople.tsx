import type { VNode } from 'preact';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { takerOf } from '../../../games/fantasy/opening/roles.ts';
import type { Id } from '../../../log/ids.ts';
import { t, translate } from '../../../words/t.ts';
import { playerOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { useWhileHere } from '../../kit/remembered.ts';
import { DealtCard } from '../../oracle/DealtCard.tsx';
import { useFantasy } from '../use-fantasy.ts';

/** The draw as people to tap. Its cards have been read aloud, so their words wait to be asked for. */
export function DrawnPeople({ session, onPick }: { session: Id; onPick(part: string): void }): VNode | null {
  const { state, open } = useFantasy();
  const [isRead, setRead] = useWhileHere('cards read', false);
  const { drawn } = openingOf(state, session);
  const roleAs = (part: string): Id | undefined => takerOf(state, session, part);
  const pick = (part: string): void => {
    const taken = roleAs(part);
    if (taken) open(`character/${taken}`);
    else onPick(part);
  };
  if (drawn.length === 0) return null;
  return (
    <div class={isRead ? 'stack dealing' : 'stack dealing unread'}>
      {drawn.map((entry) => (
        <DealtCard key={entry.id} entry={entry}>
          {entry.characters.length > 0 && (
            <Chips
              label={t('Characters in it')}
              hideLabel
              options={entry.characters.map((part) => {
                const taken = roleAs(part);
                return [part, taken ? `${translate(part)} · ${playerOf(state, taken)}` : translate(part)];
              })}
              chosen={(part) => roleAs(part) !== undefined}
              face={(part) => {
                const taken = roleAs(part);
                return taken && <Face of={taken} size="small" />;
              }}
              onPick={pick}
            />
          )}
        </DealtCard>
      ))}
      {!isRead && (
        <Button look="quiet" icon="book" onClick={() => setRead(true)}>
          {t('Read the cards')}
        </Button>
      )}
    </div>
  );
}
