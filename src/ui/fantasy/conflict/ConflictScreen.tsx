import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { type PlacedDie, unfinishedClaims } from '../../../games/fantasy/conflict/tally.ts';
import { nextClaimant } from '../../../games/fantasy/conflict/turn.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { Board } from './Board.tsx';
import { Claims } from './Claims.tsx';
import { Keypad } from './Keypad.tsx';
import { Outcome } from './Outcome.tsx';
import { byHand, playsHere } from './way.ts';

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
  /** Above and below the sides. */
  before: ComponentChildren;
  children: ComponentChildren;
  /** Back to the stage, once the claiming is over. */
  onLeave(): void;
}

export function ConflictScreen({ conflict, claimant, before, children, onLeave }: Props): VNode {
  const at = useFantasy();
  const { table, state, seat, open } = at;
  const [picked, setPicked] = useState(claimant);
  const [asking, setAsking] = useState<Asking>(null);
  const { id, members, outcome } = conflict;

  const seatOf = (character: Id): Id => state.characters[character]?.seat ?? '';
  const isOurs = (character: Id): boolean => playsHere(at, character);
  const isByHand = !outcome && byHand.value === id;
  const unfinished = unfinishedClaims(conflict);
  const member =
    members.find(({ character }) => character === picked) ??
    members.find(({ character }) => seatOf(character) === seat) ??
    members.find(({ character }) => isOurs(character)) ??
    members[0];
  const claim = unfinished.find(({ character }) => character === member?.character);

  const advance = (): void => {
    const now = table.state.peek()?.conflicts[id];
    if (now && member) setPicked(nextClaimant(now, member, isOurs));
  };
  const close = (joined?: Id): void => {
    setAsking(null);
    if (joined) setPicked(joined);
  };

  const dock = outcome ? (
    <Outcome conflict={conflict} outcome={outcome} onLeave={onLeave} />
  ) : isByHand ? (
    <JustTheResult conflict={conflict} />
  ) : claim ? (
    <Keypad conflict={conflict} claim={claim} onEntered={advance} />
  ) : (
    member && <Claims conflict={conflict} member={member} />
  );
  const more = (
    <>
      <RuleLink topic={outcome ? 'outcome' : 'claims'} />
      <Button small look="quiet" icon="more" label={t('More for this conflict')} onClick={() => setAsking('more')} />
    </>
  );
  const guide = !outcome && !isByHand && t('Tap a character');

  return (
    <Screen title={conflict.title || t('Conflict')} subtitle={guide} actions={more} split dock={dock}>
      {before}
      <Board
        conflict={conflict}
        claimant={outcome || isByHand ? undefined : member?.character}
        isByHand={isByHand}
        onPick={(character) => (outcome ? open(`character/${character}`) : setPicked(character))}
        onCorrect={(character, tapped) => setAsking({ character, tapped })}
      />
      {!outcome && (
        <div class="pair">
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
      )}
      {children}
      {asking === 'join' && <JoinSheet conflict={conflict} onClose={close} />}
      {asking === 'opponent' && <OpponentSheet conflict={conflict} onClose={close} />}
      {asking === 'more' && <MoreSheet conflict={conflict} claimant={member?.character} onClose={() => close()} />}
      {typeof asking === 'object' && asking && <CorrectSheet conflict={conflict} {...asking} onClose={() => close()} />}
    </Screen>
  );
}
