import type { VNode } from 'preact';
import { reachOf } from '../../../app/runtime/people.ts';
import { closeConflict } from '../../../games/fantasy/conflict/closing.ts';
import { sayDone, stillThinking } from '../../../games/fantasy/conflict/done.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import { unrolledOf } from '../../../games/fantasy/conflict/tally.ts';
import type { Id } from '../../../log/ids.ts';
import { format, t } from '../../../words/t.ts';
import { playerOf } from '../../context/names.ts';
import { UndoButton } from '../../context/Undo.tsx';
import { Button } from '../../kit/Button.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { namesOf } from '../words/conflict.ts';
import { playedHere } from './way.ts';

/** Who is still thinking, and this phone's way to stop. `speaksFor` is empty for a watcher. */
export function Finish({ conflict, speaksFor }: { conflict: Conflict; speaksFor: Id[] }): VNode {
  const at = useFantasy();
  const { table, state, seat, act, bar } = at;
  const { id, members, claims, session } = conflict;
  const played = playedHere(at, conflict);
  const thinking = stillThinking(state, conflict);
  const own = speaksFor.filter((character) => thinking.includes(character));
  const others = thinking.filter((character) => !speaksFor.includes(character) && !played.includes(character));
  const { outOfReach } = reachOf(table);
  const away = members
    .map(({ character }) => character)
    .filter((character) => outOfReach.includes(state.characters[character]?.seat ?? ''));
  const playersOf = (characters: Id[]): string[] => [...new Set(characters.map((one) => playerOf(state, one)))];
  const isAlone = played.length === members.length;
  const hasClaimed = (character: Id): boolean => claims.some((claim) => claim.character === character);
  // Phones sleep all the time, so a player is offered the close only when there is nobody else to wait for.
  const waitsInVain = speaksFor.length > 0 && thinking.every((character) => away.includes(character));
  const offersClose = isAlone || thinking.length === 0 || waitsInVain || state.sessions[session]?.gm === seat;
  const rolling = speaksFor.filter((character) => unrolledOf(conflict, character) > 0);
  const toCome = rolling.length > 0 && t('Dice are still to come for {names}.', { names: namesOf(state, rolling) });
  const isCloseNext = isAlone ? played.every(hasClaimed) && !toCome : thinking.length === 0;

  const status = (): string => {
    const [players, gone] = [playersOf(others), playersOf(away)];
    if (gone.length > 0)
      return t('{n, plural, one {{players} is} other {{players} are}} out of reach: dice may be missing.', {
        n: gone.length,
        players: gone,
      });
    if (players.length > 0)
      return t('{n, plural, one {{players} is} other {{players} are}} still thinking.', { n: players.length, players });
    return thinking.length > 0 ? t('Everyone else is done.') : t('Everyone is done.');
  };
  const barred = format(bar(closeConflict(id))?.reason);
  return (
    <>
      {(!isAlone || toCome) && (
        <p class="soft centred thinking" role="status">
          {toCome || status()}
        </p>
      )}
      {(speaksFor.length > 0 || offersClose) && (
        <div class="line finish">
          <UndoButton scope={id} />
          {offersClose && (
            <Button
              class="grow"
              look={isCloseNext ? 'primary' : undefined}
              barred={barred}
              onClick={() => act(closeConflict(id))}
            >
              {isAlone ? t('We’re done') : t('Finish for all')}
            </Button>
          )}
          {!isAlone && speaksFor.length > 0 && thinking.length > 0 && (
            <Button
              class="grow"
              look={own.some(hasClaimed) ? 'primary' : undefined}
              barred={barred ?? (own.length === 0 ? t('You can still claim more, until everyone is done.') : toCome)}
              onClick={() => act(sayDone(id, own))}
            >
              {own.length > 0 ? t('I’m done') : t('✓ done')}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
