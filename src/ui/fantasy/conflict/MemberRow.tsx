import type { VNode } from 'preact';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { type PlacedDie, partDice, unrolledOf } from '../../../games/fantasy/conflict/tally.ts';
import type { Compared } from '../../../games/fantasy/rules/pools.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { standingOf } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import { drawDie, drawHollows } from './Die.tsx';

export interface MemberProps {
  conflict: Conflict;
  /** Whom the dock claims for. */
  claimant?: Id;
  onPick(character: Id): void;
  onCorrect(character: Id, die: PlacedDie): void;
}

/** A die that is set aside is drawn this much of a full one. */
const ASIDE = 0.6;

const crowdOf = (dice: number): string => (dice <= 4.8 ? 'few' : dice <= 6.2 ? 'some' : 'many');
const faces = (dice: readonly PlacedDie[]): string => dice.map(({ face }) => face).join(' ');

/** One character and all their dice, which shrink as they grow in number. */
export function MemberRow(props: MemberProps & { pool: Compared; successes: number }): VNode {
  const { conflict, pool, successes, claimant, onPick, onCorrect } = props;
  const at = useFantasy();
  const { character } = pool;
  const name = nameOf(at.state, character);
  const [kept, aside] = partDice(conflict, pool);
  const unrolled = unrolledOf(conflict, character);
  const inApp = kept.filter(({ rolled }) => rolled).length;
  const spoken = [
    t('Dice: {faces}', { faces: faces(kept) }),
    successes > 0 && t('{n, plural, one {# success} other {# successes}}', { n: successes }),
    inApp > 0 && t('{n} rolled in the app', { n: inApp }),
  ];

  // Dice are too small to be a target each, so they share one, and the tapped one is worked out.
  const correct =
    (dice: readonly PlacedDie[]) =>
    ({ target, currentTarget }: MouseEvent): void => {
      const tapped = [...(currentTarget as Element).children].findIndex((die) => die.contains(target as Node));
      const die = dice[Math.max(0, tapped)];
      if (die) onCorrect(character, die);
    };
  return (
    <fieldset class="member" aria-label={name}>
      <button
        type="button"
        class="member-head"
        aria-pressed={claimant ? claimant === character : undefined}
        onClick={() => onPick(character)}
      >
        <Face of={character} size="small" />
        <span>
          <strong class="two-lines" dir="auto">
            {name}
          </strong>{' '}
          <small class="two-lines">{standingOf(at, character, conflict.session)}</small>
        </span>
      </button>
      <div class="pool" data-crowd={crowdOf(kept.length + unrolled + ASIDE * aside.length)}>
        {kept.length > 0 && (
          <button type="button" aria-label={spoken.filter(Boolean).join(', ')} onClick={correct(kept)}>
            {kept.map((die, rank) => drawDie({ ...die, look: rank < successes ? 'winning' : undefined }))}
          </button>
        )}
        {unrolled > 0 && (
          <span role="img" aria-label={t('{n, plural, one {# die} other {# dice}} to come', { n: unrolled })}>
            {drawHollows(unrolled)}
          </span>
        )}
        {aside.length > 0 && (
          <button
            type="button"
            class="set-aside"
            aria-label={t('Set aside: {faces}', { faces: faces(aside) })}
            onClick={correct(aside)}
          >
            {aside.map((die) => drawDie({ ...die, look: 'aside' }))}
          </button>
        )}
      </div>
    </fieldset>
  );
}
