// Plays a conflict's claims again, one by one, to see which of them changed the leader.
import { type Claim, type Conflict, sideOf } from '../conflict/state.ts';
import { dueOf } from '../conflict/tally.ts';
import { compare, leadersOf } from '../rules/pools.ts';

/** A claim made when its own side and another had dice on the table. */
export interface LaterClaim {
  kind: 'trait' | 'flaw' | 'list' | 'bonus' | 'other';
  dice: number;
  /** Its side was not leading. */
  wasBehind: boolean;
  turned: boolean;
}

interface Roll {
  claim: Claim;
  /** As the close counted them, with 0 for a die that never came. */
  faces: number[];
}

function kindOf({ source, character }: Claim): LaterClaim['kind'] {
  if (source.from === 'trait') return source.owner === character ? 'trait' : 'flaw';
  return source.from === 'list' || source.from === 'bonus' ? source.from : 'other';
}

export function laterClaims(conflict: Conflict, rolls: readonly Roll[]): LaterClaim[] {
  const later: LaterClaim[] = [];
  const armed = new Set<number | undefined>();
  let leading: (number | undefined)[] = [];
  for (const [at, roll] of rolls.entries()) {
    const made = rolls.slice(0, at + 1);
    // Dice that doubling added come only with the claim that doubled them.
    const soFar = { ...conflict, claims: made.map(({ claim }) => claim) };
    const diceOf = ({ claim, faces }: Roll): number[] => faces.slice(0, dueOf(soFar, claim)).filter(Boolean);
    const dice = diceOf(roll).length;
    if (dice === 0) continue;
    const side = sideOf(conflict, roll.claim.character);
    const isLater = armed.has(side) && armed.size > 1;
    armed.add(side);
    if (armed.size < 2) continue;
    const pools = conflict.members.map(({ character, side }) => ({
      character,
      side,
      dice: made.filter(({ claim }) => claim.character === character).flatMap(diceOf),
    }));
    const before = leading;
    leading = [...new Set(leadersOf(compare(pools)).map((leader) => leader.side))];
    if (!isLater) continue;
    later.push({
      kind: kindOf(roll.claim),
      dice,
      wasBehind: !before.includes(side),
      turned: `${before}` !== `${leading}`,
    });
  }
  return later;
}
