import { Fragment, type VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { FACES } from '../../../games/fantasy/rules/pools.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { drawDie, drawTumbling } from '../../show/Die.tsx';
import { useFantasy } from '../use-fantasy.ts';

export interface RowTaps {
  onPick(character: Id): void;
  onCorrect(character: Id, face: number): void;
}

/** Dice are strings of digits, so that a row whose props are unchanged is not drawn again. */
interface Props {
  character: Id;
  standing: string;
  dice: string;
  /** High to low. The first so many are successes. */
  kept: string;
  successes: number;
  tumbling: string;
  inApp: number;
  toCome: number;
  isDone: boolean;
  isPicked: boolean | undefined;
  taps: RowTaps | undefined;
}

const countOf = (dice: string, face: number): number => dice.split(`${face}`).length - 1;

export function BoardRow(props: Props): VNode {
  const { character, standing, dice, kept, successes, tumbling, inApp, toCome, isDone, isPicked, taps } = props;
  const name = nameOf(useFantasy().state, character);
  const aside = FACES.flatMap((face) => Array(countOf(dice, face) - countOf(kept, face)).fill(face));
  const spoken = [
    t('Dice: {faces}', { faces: [...kept].join(' ') || t('none left') }),
    successes > 0 && t('{n, plural, one {# success} other {# successes}}', { n: successes }),
    inApp > 0 && t('{n} rolled in the app', { n: inApp }),
    aside.length > 0 && t('Set aside: {faces}', { faces: aside.join(' ') }),
  ]
    .filter(Boolean)
    .join(', ');
  const Part = (taps ? 'button' : 'div') as 'div';
  const button = taps && { type: 'button' };

  // A die is too small to be a target, so the row is one, and the tapped column is worked out.
  const tap = ({ target }: MouseEvent): void => {
    const face = Number((target as Element).closest<HTMLElement>('.cell')?.dataset.face);
    if (dice) taps?.onCorrect(character, face);
    else taps?.onPick(character);
  };
  return (
    <fieldset class="member" aria-label={name}>
      <div>
        <Part {...button} class="member-head" aria-pressed={isPicked} onClick={taps && (() => taps.onPick(character))}>
          <Face of={character} size="small" />
          <span>
            <strong class="two-lines" dir="auto">
              {name}
            </strong>{' '}
            <small>
              {isDone && <b>{t('✓ done')} · </b>}
              {toCome > 0 ? <b>{t('{n} to roll', { n: toCome })}</b> : standing}
            </small>
          </span>
        </Part>
        <Part {...button} role={taps ? undefined : 'img'} class="cells" aria-label={spoken} onClick={taps && tap}>
          {FACES.map((face) => (
            <Cell
              key={face}
              face={face}
              count={countOf(dice, face)}
              kept={countOf(kept, face)}
              wins={kept.slice(0, successes).includes(`${face}`)}
              tumbling={tumbling.includes(`${face}`) ? tumbling : ''}
            />
          ))}
        </Part>
      </div>
    </fieldset>
  );
}

interface CellProps {
  face: number;
  count: number;
  kept: number;
  wins: boolean;
  tumbling: string;
}

/** All of one character's dice of one face: how many stand, and how many were knocked out. */
function Cell({ face, count, kept, wins, tumbling }: CellProps): VNode {
  const look = wins ? 'winning' : kept > 0 ? '' : 'aside';
  // Only what changes in view is animated, and a die that has tumbled in does not drop as well.
  const last = useRef({ count, look, tumbling, drops: false, moves: false });
  return useMemo(() => {
    const was = last.current;
    const hasChanged = look !== was.look || count !== was.count;
    const drops = hasChanged ? count > was.count && !was.tumbling : was.drops;
    const moves = was.moves || hasChanged;
    last.current = { count, look, tumbling, drops, moves };
    const shown = kept || count;
    return (
      <span
        class={`cell ${look} ${drops ? 'drops' : ''} ${moves ? 'changed' : ''}`}
        data-face={face}
        data-times={shown > 1 ? `×${shown}` : undefined}
        data-thinned={kept > 0 && count > kept ? '' : undefined}
      >
        {count > 0 && <Fragment key={count}>{drawDie(face, look)}</Fragment>}
        {tumbling && [...tumbling].map((die, nth) => +die === face && drawTumbling(face, nth))}
      </span>
    );
  }, [count, kept, look, tumbling]);
}
