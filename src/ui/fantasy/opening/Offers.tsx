import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { madeEarly, takeRole, takerOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { dueBack } from '../../../games/fantasy/opening/steps.ts';
import type { Id } from '../../../log/ids.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { DealtCard } from '../../oracle/DealtCard.tsx';
import { ReadyMade } from '../../scenario/ReadyMade.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { NewRole } from './NewRole.tsx';
import { OldRoles } from './OldRoles.tsx';

/** Everyone whom a seat could play, the likeliest first. */
export function Offers({ session: { id, gm }, seat }: { session: Session; seat: Id }): VNode {
  const { state, act, open } = useFantasy();
  /** Who is being made: someone in the draw, or with an empty name, anyone. */
  const [part, make] = useState<string | null>(null);
  const [isBrowsing, setBrowsing] = useState(false);
  const isChoosing = uncast(state, id).includes(seat);
  const due = isChoosing && dueBack(state, id, seat);
  const isDue = (character: Id): boolean => dueBack(state, id, state.characters[character]?.seat ?? null) === character;
  const roleAs = (name: string): Id | undefined => takerOf(state, id, name);
  const pick = (name: string): void => {
    const taken = roleAs(name);
    if (taken) open(`character/${taken}`);
    else make(name);
  };
  return (
    <>
      {due && (
        <Button look="brass" onClick={() => open('opening/list', 'replace')}>
          {t('{name} is due back from the List', { name: nameOf(state, due) })}
        </Button>
      )}
      {isChoosing &&
        madeEarly(state, seat).map(({ id: character }) => (
          <Button key={character} look="brass" onClick={() => act(takeRole(id, seat, character))}>
            <Face of={character} size="small" />{' '}
            {t('Play {name}, made before the draw', { name: nameOf(state, character) })}
          </Button>
        ))}
      {seat !== gm && <ReadyMade session={id} seat={seat} isDue={isDue} />}
      {openingOf(state, id).drawn.map((entry) => (
        <DealtCard key={entry.id} entry={entry}>
          {entry.characters.length > 0 && (
            <Chips
              label={t('Characters in it')}
              hideLabel
              options={entry.characters.map((name) => {
                const taken = roleAs(name);
                return [name, taken ? `${translate(name)} · ${playerOf(state, taken)}` : translate(name)];
              })}
              chosen={(name) => roleAs(name) !== undefined}
              face={(name) => {
                const taken = roleAs(name);
                return taken && <Face of={taken} size="small" />;
              }}
              onPick={pick}
            />
          )}
        </DealtCard>
      ))}
      <div class="pair">
        <Button onClick={() => make('')}>{t('Someone new')}</Button>
        <Button onClick={() => setBrowsing(true)}>{t('An existing character')}</Button>
      </div>
      {part !== null && <NewRole session={id} seat={seat} part={part} onClose={() => make(null)} />}
      {isBrowsing && <OldRoles session={id} seat={seat} onClose={() => setBrowsing(false)} />}
    </>
  );
}
