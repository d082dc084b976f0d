import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { reachOf } from '../../../app/table/people.ts';
import { closeConflict } from '../../../games/fantasy/conflict/closing.ts';
import { claim, listWishes, type Offer, offerFor, type Wish } from '../../../games/fantasy/conflict/offers.ts';
import type { Conflict, Member } from '../../../games/fantasy/conflict/state.ts';
import { countedClaims, unfinishedClaims } from '../../../games/fantasy/conflict/tally.ts';
import { namesOf, sourceText } from '../../../games/fantasy/conflict/words.ts';
import { nameOf, traitsOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { seatName } from '../../../table/state.ts';
import { diceCount, listed } from '../../../table/words.ts';
import { UndoButton } from '../../at-table/Undo.tsx';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { toast } from '../../kit/toast.tsx';
import { oddsWanted } from '../odds/wanted.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { DockHead } from './DockHead.tsx';
import { byHand } from './way.ts';

const ClaimOdds = lazy(async () => (await import('../odds/ClaimOdds.tsx')).ClaimOdds);
const OddsSheet = lazy(async () => (await import('../odds/ClaimOdds.tsx')).OddsSheet);

interface Props {
  conflict: Conflict;
  member: Member;
}

/** Everything that one character could claim. What is barred stays in view, with its reason. */
export function Claims({ conflict, member }: Props): VNode {
  const { state } = useFantasy();
  const { character, side } = member;
  const opponents = conflict.members.filter((other) => other.side !== side).map((other) => other.character);
  const traitRows = (owner: Id, hint?: string): VNode[] =>
    traitsOf(state.characters[owner]).map(({ id }) => (
      <OfferRow
        key={id}
        conflict={conflict}
        member={member}
        wish={{ from: 'trait', owner, trait: id, fit: 'full' }}
        hint={hint}
      />
    ));
  return (
    <>
      <DockHead title={`Claim for ${nameOf(state, character)}`}>
        <RuleLink topic="claims" />
      </DockHead>
      <div class="dock-list claims" key={character}>
        <Rows label="Claims">
          {traitRows(character)}
          <Crossings conflict={conflict} member={member} />
          {opponents.flatMap((owner) => traitRows(owner, 'Turn it against them'))}
          <OfferRow
            conflict={conflict}
            member={member}
            wish={{ from: 'nothing' }}
            title="Nothing applies"
            hint="The other sides’ trait dice are doubled"
          />
        </Rows>
      </div>
      <Finish conflict={conflict} />
    </>
  );
}

const PLACES = {
  top: 'The top entry',
  middle: 'An entry in the middle',
  bottom: 'The bottom entry',
  all: 'They may never return',
};

export function Crossings({ conflict, member }: Props): VNode {
  const { state } = useFantasy();
  const name = nameOf(state, member.character);
  return (
    <>
      {listWishes(state, conflict, member.character).map(([wish, place]) => {
        const isPoor = place === 'all' && (offerFor(state, conflict, member, wish)?.dice ?? 0) < 3;
        return (
          <OfferRow
            key={place}
            conflict={conflict}
            member={member}
            wish={wish}
            title={place === 'all' ? `Cross off every entry of ${name}` : `Cross ${name} off the List`}
            hint={isPoor ? 'A poor trade below three entries, and they may never return' : PLACES[place]}
          />
        );
      })}
    </>
  );
}

function OfferRow({
  conflict,
  member,
  wish,
  title,
  hint,
}: Props & { wish: Wish; title?: string; hint?: string }): VNode | null {
  const { state, act } = useFantasy();
  const [looking, setLooking] = useState(false);
  const offer = offerFor(state, conflict, member, wish);
  const half = wish.from === 'trait' ? offerFor(state, conflict, member, { ...wish, fit: 'half' }) : null;
  if (!offer) return null;
  const text = title ?? sourceText(state, member.character, offer.source);

  const take = ({ wish, bar }: Offer): void => {
    const send = (): unknown => act(claim(conflict.id, member.character, wish, bar !== null));
    if (bar) toast(`${bar.reason}.`, { label: 'Overrule', run: send });
    else send();
  };
  const asked = { conflict, member, dice: offer.dice, doubles: wish.from === 'nothing' };
  const hasOdds = oddsWanted.value && !offer.bar && byHand.value !== conflict.id;
  const detail = hasOdds ? (
    <>
      <ClaimOdds {...asked} half={half && !half.bar ? half.dice : 0} />
      {hint}
    </>
  ) : (
    (offer.bar?.reason ?? hint)
  );
  return (
    <Row title={text} detail={detail} faded={offer.bar !== null} onClick={hasOdds ? () => setLooking(true) : undefined}>
      {looking && <OddsSheet {...asked} onClose={() => setLooking(false)} />}
      {half && (
        <Button
          small
          class={half.bar ? 'barred' : ''}
          label={`Half of ${text}: ${diceCount(half.dice)}`}
          onClick={() => take(half)}
        >
          ½
        </Button>
      )}
      <Button
        small
        look="brass"
        class={offer.bar ? 'claim-dice barred' : 'claim-dice'}
        label={`${text}: ${diceCount(offer.dice)}${offer.bar ? ', barred' : ''}`}
        onClick={() => take(offer)}
      >
        {diceCount(offer.dice)}
      </Button>
    </Row>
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
          {listed(away)} {away.length > 1 ? 'are' : 'is'} out of reach, so dice for{' '}
          {namesOf(
            state,
            cutOff.map(({ id }) => id),
          )}{' '}
          may be missing.
        </p>
      )}
      {rolling.length > 0 && <p class="soft">Dice are still to come for {namesOf(state, rolling)}.</p>}
      <div class="line">
        <UndoButton scope={conflict.id} />
        <Button
          class="grow"
          look={isReady ? 'primary' : undefined}
          barred={bar(closeConflict(conflict.id))?.reason}
          onClick={() => act(closeConflict(conflict.id))}
        >
          {away.length > 0 ? 'Finish on this phone' : 'Close the claiming'}
        </Button>
      </div>
    </>
  );
}
