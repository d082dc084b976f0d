import type { VNode } from 'preact';
import { usesPoints } from '../../games/d0/models.ts';
import { isAvailable } from '../../games/d0/sheet.ts';
import type { Character, D0State } from '../../games/d0/state.ts';
import { traitsOf } from '../../table/character/record.ts';
import { dotted, joined, t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { Face } from '../faces/Face.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useFirst } from '../kit/use-first.tsx';
import { characterName } from './names.ts';
import { pointsText } from './phrases.ts';
import { markNames } from './sheet/mark-names.ts';
import { useD0 } from './use-d0.ts';
import './cast.css';

/** "14 of 18 traits available · 6 points". */
export function summaryOf(state: D0State, character: Character): string {
  const traits = traitsOf(character).filter(({ lost }) => !lost);
  return [
    t('{available} of {n, plural, one {# trait} other {# traits}} available', {
      available: traits.filter(isAvailable).length,
      n: traits.length,
    }),
    ...(usesPoints(state.model) || character.points !== 0 ? [pointsText(character.points)] : []),
  ].join(' · ');
}

/** A pip for each trait, hollow while it is spent. It repeats the summary, so screen readers pass over it. */
export function Reserves({ character }: { character: Character }): VNode {
  useD0();
  return (
    <span class="reserves" aria-hidden="true">
      {traitsOf(character).map(({ id, lost, spent }) => !lost && <i key={id} class={spent ? 'hollow' : undefined} />)}
    </span>
  );
}

/** Each row opens its sheet. */
export function CastRows({ characters, label }: { characters: Character[]; label?: string }): VNode {
  const { state, open } = useD0();
  const [shown, more] = useFirst(`cast ${characters[0]?.id}`, characters, 20);
  return (
    <Rows label={label}>
      {shown.map((character) => {
        const { id, seat, retired } = character;
        const wounds = joined(markNames(character), ', ');
        return (
          <Row
            key={id}
            face={<Face of={id} />}
            title={characterName(character)}
            detail={
              <>
                {dotted(seat ? seatName(state, seat) : t('ST'), summaryOf(state, character))}
                {wounds && <bdi class="wounds"> {wounds}</bdi>}
                <Reserves character={character} />
              </>
            }
            faded={!!retired}
            onClick={() => open(`character/${id}`)}
          />
        );
      })}
      {more && <li>{more}</li>}
    </Rows>
  );
}
