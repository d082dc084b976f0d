import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { claimingIn } from '../../../games/fantasy/cast.ts';
import { claim } from '../../../games/fantasy/conflict/offers.ts';
import { leadersOf, namesOf } from '../../../games/fantasy/conflict/words.ts';
import { isCrossed, linesOf, presentAt } from '../../../games/fantasy/list/entries.ts';
import { PLACE_DICE, type Place, placesOf } from '../../../games/fantasy/rules/crossing.ts';
import { type Entry, type FantasyState, nameOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { diceCount } from '../../../table/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Card, Empty } from '../../kit/Card.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { SameConflict } from '../conflict/SameConflict.tsx';
import { dotted, whoPlays } from '../labels.ts';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import './list.css';

const EntrySheet = lazy(async () => (await import('./by-hand.tsx')).EntrySheet);
const AddSheet = lazy(async () => (await import('./by-hand.tsx')).AddSheet);

/** After years of play the List is mostly crossed off. The older of those fold away, and the rest comes in pages. */
const CROSSED_SHOWN = 12;
const PAGE = 100;

export function ListPage(): VNode {
  const { state, session } = useFantasy();
  const [picked, setPicked] = useState<Id | 'add' | null>(null);
  const [showsOld, setShowsOld] = useState(false);
  const [limit, setLimit] = useState(PAGE);
  const lines = linesOf(state);
  const places = placesOf(lines, presentAt(state, session?.id));
  const old = new Set(showsOld ? [] : lines.flatMap(({ crossed }, at) => (crossed ? at : [])).slice(0, -CROSSED_SHOWN));
  const shown = [...state.list.entries()].filter(([at]) => !old.has(at));
  const entry = state.list.find(({ id }) => id === picked);
  return (
    <Screen title="The List" actions={<RuleLink topic="list" />}>
      <SameConflict />
      {old.size > 0 && (
        <Button look="quiet" onClick={() => setShowsOld(true)}>
          Show {old.size} crossed off earlier
        </Button>
      )}
      {shown.length === 0 ? (
        <Empty icon="list" title="Nobody is on the List yet">
          <p>
            Lose a conflict and you go on it. Cross yourself off for dice, or stay on it to return in a later session.
          </p>
        </Empty>
      ) : (
        <Card>
          <Rows label="The List">
            {shown.slice(0, limit).map(([at, entry]) => (
              <EntryRow key={entry.id} entry={entry} place={places.get(at)} onPick={() => setPicked(entry.id)} />
            ))}
          </Rows>
          {shown.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
        </Card>
      )}
      <Button look="quiet" icon="plus" onClick={() => setPicked('add')}>
        Add by hand
      </Button>
      {picked === 'add' && <AddSheet onClose={() => setPicked(null)} />}
      {entry && <EntrySheet entry={entry} onClose={() => setPicked(null)} />}
    </Screen>
  );
}

const CROSSED = { dice: 'crossed off for dice', return: 'returned', hand: 'crossed off' };

function storyOf(state: FantasyState, { id, character, conflict }: Entry, place: Place | undefined): string {
  const [cross] = state.crosses[id] ?? [];
  const session = state.sessions[cross?.session ?? ''];
  if (cross) return `${CROSSED[cross.why]}${session ? ` in session ${session.number}` : ''}`;
  if (!place) return state.characters[character]?.retired ? 'retired' : 'not here today';
  const winners = leadersOf(state.conflicts[conflict ?? '']?.outcome?.scores ?? []);
  return winners.length > 0
    ? `lost to ${namesOf(
        state,
        winners.map((winner) => winner.character),
      )}`
    : '';
}

function EntryRow({ entry, place, onPick }: { entry: Entry; place: Place | undefined; onPick(): void }): VNode {
  const at = useFantasy();
  const { state, session, act, bar, open } = at;
  const { id, character } = entry;
  const name = nameOf(state, character);
  const worth = place && diceCount(PLACE_DICE[place]);
  const conflict = place && claimingIn(state, session?.id, character);
  const crossing = conflict && claim(conflict.id, character, { from: 'list', entry: id });
  return (
    <Row
      title={<span class="entry-name">{isCrossed(state, id) ? <s>{name}</s> : name}</span>}
      detail={dotted(whoPlays(at, character), storyOf(state, entry, place))}
      faded={!place}
      onClick={onPick}
    >
      {conflict && crossing && !bar(crossing) ? (
        <Button
          small
          look="brass"
          label={`Cross ${name} off for ${worth}`}
          onClick={async () => (await act(crossing)) && open(`play/${conflict.id}/${character}`)}
        >
          {worth}
        </Button>
      ) : (
        <span class="entry-worth">{worth}</span>
      )}
    </Row>
  );
}
