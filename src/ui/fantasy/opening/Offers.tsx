import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { madeEarly, takeRole, takerOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { dueBackFor } from '../../../games/fantasy/opening/steps.ts';
import type { Id } from '../../../log/ids.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { DrawnPeople } from '../../oracle/DrawnPeople.tsx';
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
  const due = isChoosing && dueBackFor(state, id, seat);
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
      {seat !== gm && <ReadyMade session={id} seat={seat} />}
      <DrawnPeople drawn={openingOf(state, id).drawn} takerOf={(one) => takerOf(state, id, one)} onPick={make} />
      <div class="pair">
        <Button onClick={() => make('')}>{t('Someone new')}</Button>
        <Button onClick={() => setBrowsing(true)}>{t('An existing character')}</Button>
      </div>
      {part !== null && <NewRole session={id} seat={seat} part={part} onClose={() => make(null)} />}
      {isBrowsing && <OldRoles session={id} seat={seat} onClose={() => setBrowsing(false)} />}
    </>
  );
}
