import type { VNode } from 'preact';
import { harmOf } from '../../../games/fantasy/harm.ts';
import { fantasy } from '../../../games/fantasy/ruleset.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import { dotted } from '../../../words/t.ts';
import { nameOf, traitsLine } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Row } from '../../kit/Row.tsx';
import { standingOf } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import { outAt, Track } from './Track.tsx';

/** A character in a list. A tap opens its sheet. */
export function CharacterRow({ sheet }: { sheet: Character }): VNode {
  const at = useFantasy();
  const { id } = sheet;
  const harm = harmOf(at.state, at.session?.id, id);

  return (
    <Row
      face={<Face of={id} />}
      title={
        <>
          {nameOf(at.state, id)} {harm > 0 && <Track of="harm" length={outAt(sheet)} filled={harm} />}
        </>
      }
      detail={dotted(standingOf(at, id), traitsLine(fantasy, sheet))}
      onClick={() => at.open(`character/${id}`)}
    />
  );
}
