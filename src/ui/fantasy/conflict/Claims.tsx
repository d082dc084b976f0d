import type { VNode } from 'preact';
import { reachOf } from '../../../app/runtime/people.ts';
import { closeConflict } from '../../../games/fantasy/conflict/closing.ts';
import { offerFor, type Wish } from '../../../games/fantasy/conflict/offers.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { countedClaims, unfinishedClaims } from '../../../games/fantasy/conflict/tally.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { format, t } from '../../../words/t.ts';
import { nameOf, seatName } from '../../context/names.ts';
import { UndoButton } from '../../context/Undo.tsx';
import { Button } from '../../kit/Button.tsx';
import { oddsWanted } from '../odds/wanted.tsx';
import { SecretClaims } from '../stage/SecretClaims.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { namesOf } from '../words/conflict.ts';
import { type Claimant, ClaimTile, Crossings } from './ClaimTile.tsx';
import { DockHead } from './DockHead.tsx';

/** Everything that one character could claim. */
export function Claims({ conflict, member }: Claimant): VNode {
  const { state } = useFantasy();
  const { character, side } = member;
  const opponents = conflict.members.filter((other) => other.side !== side).map((other) => other.character);
  // Against no dice, every claim is sure to lead.
  const withOdds = oddsWanted.value && conflict.claims.some((claim) => opponents.includes(claim.character));
  const claimant = { conflict, member, withOdds };
  const tilesOf = (owner: Id): VNode[] =>
    traitsOf(state.characters[owner]).flatMap(({ id }) => {
      const wish: Wish = { from: 'trait', owner, trait: id, fit: 'full' };
      if (!offerFor(state, conflict, member, wish)) return [];
      return <ClaimTile key={id} {...claimant} wish={wish} owner={owner === character ? undefined : owner} />;
    });
  const flaws = opponents.flatMap(tilesOf);
  const grid = withOdds ? 'claims with-odds' : 'claims';
  return (
    <>
      <DockHead of={character} title={t('Claim for {name}', { name: nameOf(state, character) })} />
      <div class="dock-list" key={character}>
        <ul class={grid} aria-label={t('Claims')}>
          {tilesOf(character)}
          <Crossings {...claimant} />
          {state.bonuses.map(({ name }) => (
            <ClaimTile key={`bonus ${name}`} {...claimant} wish={{ from: 'bonus', name }} hint={t('House rule')} />
          ))}
          <ClaimTile
            {...claimant}
            wish={{ from: 'nothing' }}
            title={t('Nothing applies')}
            hint={t('Doubles their traits')}
          />
        </ul>
        <SecretClaims conflict={conflict.id} character={character} />
        {flaws.length > 0 && (
          <>
            <h3 class="eyebrow">{t('Turn against them')}</h3>
            <ul class={grid} aria-label={t('Flaws')}>
              {flaws}
            </ul>
          </>
        )}
        {oddsWanted.value && !withOdds && <p class="soft">{t('Odds come once the other side has claimed dice.')}</p>}
      </div>
      <Finish conflict={conflict} />
    </>
  );
}

/** Nobody waits for a phone: it says whose dice may be missing, and closes all the same. */
function Finish({ conflict }: { conflict: Conflict }): VNode {
  const { table, state, act, bar } = useFantasy();
  const { outOfReach } = reachOf(table);
  const sheets = conflict.members.flatMap(({ character }) => state.characters[character] ?? []);
  const cutOff = sheets.filter(({ seat }) => outOfReach.includes(seat));
  const away = [...new Set(cutOff.map(({ seat }) => seatName(state, seat)))];
  const rolling = [...new Set(unfinishedClaims(conflict).map(({ character }) => character))];
  const claimed = new Set(countedClaims(conflict).map(({ character }) => character));
  const isReady = conflict.members.every(({ character }) => claimed.has(character));
  return (
    <>
      {away.length > 0 && (
        <p class="soft">
          {t(
            '{n, plural, one {{players} is} other {{players} are}} out of reach, so dice for {names} may be missing.',
            { n: away.length, players: away, names: cutOff.map(({ id }) => nameOf(state, id)) },
          )}
        </p>
      )}
      {rolling.length > 0 && (
        <p class="soft">{t('Dice are still to come for {names}.', { names: namesOf(state, rolling) })}</p>
      )}
      <div class="line">
        <UndoButton scope={conflict.id} />
        <Button
          class="grow"
          look={isReady ? 'primary' : undefined}
          barred={format(bar(closeConflict(conflict.id))?.reason)}
          onClick={() => act(closeConflict(conflict.id))}
        >
          {away.length > 0 ? t('Finish on this phone') : t('Close the claiming')}
        </Button>
      </div>
    </>
  );
}
