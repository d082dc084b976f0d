import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { diceOf, type PlacedDie, unfinishedClaims } from '../../../games/fantasy/conflict/tally.ts';
import { nextClaimant } from '../../../games/fantasy/conflict/turn.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { Mute } from '../../show/Mute.tsx';
import { useBehindDice } from '../../show/toss.ts';
import { useFantasy } from '../use-fantasy.ts';
import { Board, isRolling } from './Board.tsx';
import type { RowTaps } from './BoardRow.tsx';
import { Claims } from './Claims.tsx';
import { Finish } from './Finish.tsx';
import { Keypad } from './Keypad.tsx';
import { Outcome } from './Outcome.tsx';
import { StandIn } from './StandIn.tsx';
import { byHand, playedHere } from './way.ts';
import './conflict.css';

const CorrectSheet = lazy(async () => (await import('./CorrectSheet.tsx')).CorrectSheet);
const JustTheResult = lazy(async () => (await import('./JustTheResult.tsx')).JustTheResult);
const JoinSheet = lazy(async () => (await import('./joining.tsx')).JoinSheet);
const OpponentSheet = lazy(async () => (await import('./joining.tsx')).OpponentSheet);
const MoreSheet = lazy(async () => (await import('./MoreSheet.tsx')).MoreSheet);

type Asking = 'join' | 'opponent' | 'more' | { character: Id; tapped: PlacedDie } | null;

interface Props {
  conflict: Conflict;
  /** Whom to start with. */
  claimant?: Id;
  /** Below the board. */
  children: ComponentChildren;
  /** Back to the stage, once the claiming is over. */
  onLeave(): void;
}

export function ConflictScreen({ conflict, claimant, children, onLeave }: Props): VNode {
  const at = useFantasy();
  const { table, state, seat, open } = at;
  const [picked, setPicked] = useState(claimant);
  const [asking, setAsking] = useState<Asking>(null);
  const { id, members } = conflict;
  const outcome = isRolling(conflict) ? null : conflict.outcome;

  const played = playedHere(at, conflict);
  const isByHand = !outcome && byHand.value === id;
  const unfinished = unfinishedClaims(conflict);
  const toRoll = unfinished.find(({ character }) => played.includes(character));
  // Dice that are undone bring their keypad back.
  useLayoutEffect(() => toRoll && setPicked(toRoll.character), [toRoll?.id]);
  const member = [
    picked,
    toRoll?.character,
    played.find((character) => state.characters[character]?.seat === seat),
    played[0],
  ].flatMap((wanted) => members.find(({ character }) => character === wanted) ?? [])[0];
  const standsIn = member && !played.includes(member.character) && !outcome && !isByHand;
  const claim = unfinished.find(({ character }) => character === member?.character);

  const advance = (): void => {
    const now = table.state.peek();
    const current = now?.conflicts[id];
    if (current && member) setPicked(nextClaimant(now, current, member.character, standsIn ? [] : played));
  };
  const close = (joined?: Id): void => {
    setAsking(null);
    if (joined) setPicked(joined);
  };
  const latest = useRef(conflict);
  latest.current = conflict;
  const taps = useMemo(
    (): RowTaps => ({
      onPick: (character) => (latest.current.outcome ? open(`character/${character}`) : setPicked(character)),
      onCorrect(character, face) {
        const dice = diceOf(latest.current, character).sort((a, b) => b.face - a.face);
        const tapped = dice.find((die) => die.face === face) ?? dice[0];
        if (tapped) setAsking({ character, tapped });
      },
    }),
    [],
  );

  const dock = useBehindDice(
    outcome ? (
      <Outcome conflict={conflict} outcome={outcome} onLeave={onLeave} />
    ) : isByHand ? (
      <JustTheResult conflict={conflict} />
    ) : claim ? (
      <Keypad key={claim.id} conflict={conflict} claim={claim} onEntered={advance} />
    ) : member ? (
      <Claims key={member.character} conflict={conflict} member={member} onClaimed={advance}>
        <Finish conflict={conflict} speaksFor={standsIn ? [member.character] : played} />
      </Claims>
    ) : (
      <Finish conflict={conflict} speaksFor={[]} />
    ),
  );
  const more = t('More for this conflict');
  const actions = useMemo(
    () => (
      <>
        <Mute />
        <Button small look="quiet" icon="more" label={more} onClick={() => setAsking('more')} />
      </>
    ),
    [more],
  );
  const joining = useMemo(
    () => (
      <div class="pair joining">
        <Button small look="quiet" icon="plus" onClick={() => setAsking('join')}>
          {t('Join a side')}
        </Button>
        <Button small look="quiet" icon="plus" onClick={() => setAsking('opponent')}>
          {t('Opponent')}
        </Button>
        {isByHand && (
          <Button small look="quiet" onClick={() => (byHand.value = null)}>
            {t('Enter dice instead')}
          </Button>
        )}
      </div>
    ),
    [isByHand, more],
  );
  const guide = played.length === 0 ? t('You are watching') : played.length > 1 && t('Tap a name to switch');

  return (
    <Screen
      title={t('Conflict')}
      subtitle={!outcome && !isByHand && !standsIn && guide}
      actions={actions}
      split
      keeps=".board"
      dock={
        <>
          {standsIn && <StandIn character={member.character} onStop={() => setPicked(undefined)} />}
          {dock}
        </>
      }
    >
      <Board
        conflict={conflict}
        claimant={outcome ? undefined : member?.character}
        isByHand={isByHand}
        isLarge={!member}
        isTapping={!!claim}
        taps={taps}
      >
        {isByHand && joining}
      </Board>
      {children}
      {!outcome && !isByHand && joining}
      {asking === 'join' && <JoinSheet conflict={conflict} onClose={close} />}
      {asking === 'opponent' && <OpponentSheet conflict={conflict} onClose={close} />}
      {asking === 'more' && <MoreSheet conflict={conflict} claimant={member?.character} onClose={() => close()} />}
      {typeof asking === 'object' && asking && <CorrectSheet conflict={conflict} {...asking} onClose={() => close()} />}
    </Screen>
  );
}
