import { Fragment, type VNode } from 'preact';
import { type Conflict, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import {
  countedClaims,
  facesOf,
  type PlacedDie,
  partDice,
  poolsOf,
  unrolledOf,
} from '../../../games/fantasy/conflict/tally.ts';
import { leadersOf, sideName, sourceText, standingText } from '../../../games/fantasy/conflict/words.ts';
import { type Compared, compare, successesOf } from '../../../games/fantasy/rules/pools.ts';
import { nameOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { diceCount } from '../../../table/words.ts';
import { Lead } from '../../kit/Lead.tsx';
import { dotted, standingOf } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import { drawDie, drawHollows } from './Die.tsx';
import './conflict.css';

interface Props {
  conflict: Conflict;
  /** Whom the dock claims for. */
  claimant?: Id;
  /** Whether to suggest that this phone claim for them. */
  invites(character: Id): boolean;
  onPick(character: Id): void;
  onCorrect(character: Id, die: PlacedDie): void;
}

/** The sides with their dice, and between the first two, who leads. */
export function Board(props: Props): VNode {
  const { state } = useFantasy();
  const { conflict } = props;
  const pools = compare(poolsOf(conflict));
  const sides = sidesOf(conflict);
  const leading = leadersOf(conflict.outcome?.scores ?? pools).map(({ side }) => side);
  const rolled = countedClaims(conflict).findLast((claim) => facesOf(conflict, claim).every(Boolean));
  return (
    <>
      <p class="spoken" role="status" aria-label="Dice">
        {rolled && `${nameOf(state, rolled.character)} rolled ${facesOf(conflict, rolled).join(' ') || 'nothing'}.`}
      </p>
      {sides.map((side, at) => (
        <Fragment key={side}>
          <section
            class={`card side ${leading.includes(side) ? 'brass' : ''}`}
            aria-label={`Side of ${sideName(state, conflict.members, side)}`}
          >
            {pools.map((pool) => pool.side === side && <Member key={pool.character} pool={pool} {...props} />)}
          </section>
          {at === 0 && <Lead label="Lead" text={standingText(state, conflict, pools)} leader={leading.join()} />}
        </Fragment>
      ))}
    </>
  );
}

function Member({ conflict, pool, claimant, invites, onPick, onCorrect }: Props & { pool: Compared }): VNode {
  const at = useFantasy();
  const { character } = pool;
  const name = nameOf(at.state, character);
  const [kept, aside] = partDice(conflict, pool);
  const unrolled = unrolledOf(conflict, character);
  const latest = countedClaims(conflict).findLast((claim) => claim.character === character);
  const winning = conflict.outcome?.byHand ? 0 : successesOf(pool);

  // Set-aside dice are too small to be a target each, so they share one, and the tapped one is worked out.
  const correctAside = ({ target, currentTarget }: MouseEvent): void => {
    const tapped = [...(currentTarget as Element).children].findIndex((die) => die.contains(target as Node));
    const die = aside[Math.max(0, tapped)];
    if (die) onCorrect(character, die);
  };
  return (
    <fieldset class="member" aria-label={name}>
      <button
        type="button"
        class="member-head"
        aria-pressed={conflict.outcome ? undefined : claimant === character}
        onClick={() => onPick(character)}
      >
        <strong class="two-lines" dir="auto">
          {name}
        </strong>{' '}
        <span class="soft two-lines">
          {dotted(
            standingOf(at, character, conflict.session),
            latest
              ? sourceText(at.state, character, latest.source)
              : claimant !== character && invites(character) && 'tap to claim',
          )}
        </span>
      </button>
      {kept.length + aside.length + unrolled > 0 && (
        <div class="dice">
          {kept.map((die, rank) => (
            <button
              key={`${die.claim} ${die.at}`}
              type="button"
              class={rank < winning ? 'success' : undefined}
              aria-label={`Die ${die.face}${rank < winning ? ', a success' : ''}${die.rolled ? ', rolled in the app' : ''}`}
              onClick={() => onCorrect(character, die)}
            >
              {drawDie({ ...die, look: rank < winning ? 'winning' : undefined })}
            </button>
          ))}
          {drawHollows(unrolled)}
          {unrolled > 0 && <span class="spoken">{diceCount(unrolled)} to come</span>}
          {aside.length > 0 && (
            <button
              type="button"
              class="set-aside"
              aria-label={`Set aside: ${aside.map(({ face }) => face).join(' ')}`}
              onClick={correctAside}
            >
              {aside.map((die) => drawDie({ ...die, look: 'aside' }))}
            </button>
          )}
        </div>
      )}
    </fieldset>
  );
}
