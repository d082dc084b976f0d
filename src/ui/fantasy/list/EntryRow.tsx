import type { VNode } from 'preact';
import { claimingIn } from '../../../games/fantasy/cast.ts';
import { claim } from '../../../games/fantasy/conflict/offers.ts';
import { isCrossed } from '../../../games/fantasy/list/entries.ts';
import type { Place } from '../../../games/fantasy/rules/crossing.ts';
import { leadersOf } from '../../../games/fantasy/rules/pools.ts';
import type { Entry, FantasyState } from '../../../games/fantasy/state.ts';
import { charactersOut } from '../../../table/convention/out.ts';
import { dotted, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Row } from '../../kit/Row.tsx';
import { tableInSlot } from '../../kit/table-name.ts';
import { claiming } from '../conflict/way.ts';
import { diceLabel, whoPlays } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';

const CROSSED = {
  dice: (number?: number) =>
    number ? t('crossed off for dice in session {number}', { number }) : t('crossed off for dice'),
  return: (number?: number) => (number ? t('returned in session {number}', { number }) : t('returned')),
  hand: (number?: number) => (number ? t('crossed off in session {number}', { number }) : t('crossed off')),
};

function storyOf(state: FantasyState, { id, character, conflict }: Entry, place: Place | undefined): string {
  const [cross] = state.crosses[id] ?? [];
  const session = state.sessions[cross?.session ?? ''];
  const sent = state.convention.sent[session?.table ?? ''] ?? (cross ? undefined : charactersOut(state).get(character));
  if (sent) return dotted(cross ? CROSSED[cross.why]() : t('dealt out'), tableInSlot(sent));
  if (cross) return CROSSED[cross.why](session?.number);
  if (state.characters[character]?.left) return '';
  if (!place) return state.characters[character]?.retired ? t('retired') : t('not here today');
  const winners = leadersOf(state.conflicts[conflict ?? '']?.outcome?.scores ?? []);
  const names = winners.map((winner) => nameOf(state, winner.character));
  return names.length > 0 ? t('lost to {names}', { names }) : '';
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
  const n = place && state.listRules[place];
  const worth = n !== undefined && diceLabel(n);
  const conflict = place && claimingIn(state, session?.id, character);
  const crossing = conflict && claiming(conflict.id, claim(conflict.id, character, { from: 'list', entry: id }));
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
          label={t('Cross {name} off for {n, plural, one {# die} other {# dice}}', { name, n })}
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
