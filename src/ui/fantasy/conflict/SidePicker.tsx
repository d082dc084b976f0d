import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { castOf } from '../../../games/fantasy/cast.ts';
import type { Member } from '../../../games/fantasy/conflict/state.ts';
import { MAX_SIDES } from '../../../games/fantasy/fields.ts';
import { presentAt } from '../../../games/fantasy/list/entries.ts';
import { inStory } from '../../../games/fantasy/on-stage.ts';
import type { Id } from '../../../log/ids.ts';
import { isHere } from '../../../table/stage/places.ts';
import { dotted, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useStageStory } from '../../story/use-stage-story.ts';
import { sideLabel, standingOf } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import './conflict.css';

const SHOWN_AT_FIRST = 12;

export const sideLetter = (side: number): string => String.fromCharCode(65 + side);

interface Props {
  members: readonly Member[];
  /** Null takes the character out. */
  onPick(character: Id, side: number | null): unknown;
}

/** One tap puts a character on a side. There is always one more side to be had. */
export function SidePicker({ members, onPick }: Props): VNode {
  const at = useFantasy();
  const { state, session } = at;
  const [showsAll, setShowsAll] = useState(false);
  const present = presentAt(state, session?.id);
  const sideOf = (id: Id): number | undefined => members.find(({ character }) => character === id)?.side;
  // The third key is there from the start, so that no key moves under the thumb in a conflict of two sides.
  const sides = Array.from(
    { length: Math.min(MAX_SIDES, Math.max(3, ...members.map(({ side }) => side + 2))) },
    (_, side) => side,
  );
  const isOn = inStory(state, session?.id);
  const stage = session?.id ?? '';
  const { moments } = useStageStory(stage);
  const isAway = (id: Id): boolean => isHere(state, stage, moments, id) === false;
  const cast = castOf(state, session?.id).sort((a, b) => +isOn(b) - +isOn(a) || +isAway(a.id) - +isAway(b.id));
  const here = Math.min(SHOWN_AT_FIRST, cast.filter(({ seat }) => present.includes(seat)).length);
  const shown = cast.filter(({ id }, rank) => showsAll || rank < here || sideOf(id) !== undefined);
  return (
    <>
      <Rows label={t('Characters')}>
        {shown.map(({ id, seat }) => (
          <Row
            key={id}
            face={<Face of={id} size="small" />}
            title={nameOf(state, id)}
            detail={dotted(standingOf(at, id), present.includes(seat) ? isAway(id) && t('Elsewhere') : t('not here'))}
          >
            <div class="chips side-keys">
              {sides.map((side) => (
                <button
                  key={side}
                  type="button"
                  class="chip side-key"
                  data-side={side % 4}
                  aria-label={sideLabel(nameOf(state, id), sideLetter(side))}
                  aria-pressed={sideOf(id) === side}
                  onClick={() => onPick(id, sideOf(id) === side ? null : side)}
                >
                  {sideLetter(side)}
                </button>
              ))}
            </div>
          </Row>
        ))}
      </Rows>
      {shown.length < cast.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          {t('Show {n} more', { n: cast.length - shown.length })}
        </Button>
      )}
    </>
  );
}
