import type { VNode } from 'preact';
import { claimingIn } from '../../../games/fantasy/cast.ts';
import { claim } from '../../../games/fantasy/conflict/offers.ts';
import { leadersOf, namesOf } from '../../../games/fantasy/conflict/words.ts';
import { isCrossed } from '../../../games/fantasy/list/entries.ts';
import type { Place } from '../../../games/fantasy/rules/crossing.ts';
import { type Entry, type FantasyState, nameOf } from '../../../games/fantasy/state.ts';
import { diceCount } from '../../../table/words.ts';
import { t } from '../../../words/t.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Row } from '../../kit/Row.tsx';
import { dotted, whoPlays } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';

const CROSSED = { dice: 'crossed off for dice', return: 'returned', hand: 'crossed off' };

function storyOf(state: FantasyState, { id, character, conflict }: Entry, place: Place | undefined): string {
  const [cross] = state.crosses[id] ?? [];
  const session = state.sessions[cross?.session ?? ''];
  if (cross) return `${CROSSED[cross.why]}${session ? ` in session ${session.number}` : ''}`;
  if (state.characters[character]?.left) return '';
  if (!place) return state.characters[character]?.retired ? 'retired' : 'not here today';
  const winners = leadersOf(state.conflicts[conflict ?? '']?.outcome?.scores ?? []);
  return winners.length > 0
    ? `lost to ${namesOf(
        state,
        winners.map((winner) => winner.character),
      )}`
    : '';
}

interface Props {
  entry: Entry;
  place: Place | undefined;
  isDue: boolean;
  onPick(): void;
  /** Given when the List offers it to this session. */
  onAdopt?(): void;
}

export function EntryRow({ entry, place, isDue, onPick, onAdopt }: Props): VNode {
  const at = useFantasy();
  const { state, session, act, bar, open } = at;
  const { id, character } = entry;
  const name = nameOf(state, character);
  const worth = place && diceCount(state.listRules[place]);
  const conflict = place && claimingIn(state, session?.id, character);
  const crossing = conflict && claim(conflict.id, character, { from: 'list', entry: id });
  return (
    <Row
      face={<Face of={character} />}
      title={
        <>
          <span class="entry-name">{isCrossed(state, id) ? <s>{name}</s> : name}</span>{' '}
          {isDue && <span class="entry-due">{t('Due back')}</span>}
        </>
      }
      detail={dotted(whoPlays(at, character), storyOf(state, entry, place))}
      faded={!place && (isCrossed(state, id) || !state.characters[character]?.left)}
      onClick={onPick}
    >
      {conflict && crossing && !bar(crossing) ? (
        <Button
          small
          look="brass"
          label={t('Cross {name} off for {worth}', { name, worth })}
          onClick={async () => (await act(crossing)) && open(`play/${conflict.id}/${character}`)}
        >
          {worth}
        </Button>
      ) : onAdopt ? (
        <Button small look="brass" label={t('Adopt {name}', { name })} onClick={onAdopt}>
          {t('Adopt')}
        </Button>
      ) : (
        <span class="entry-worth">{worth}</span>
      )}
    </Row>
  );
}
