import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { defaultLook, type Look, lookOf } from '../../table/faces/face.ts';
import { pictureOn } from '../../table/pictures/picture.ts';
import { hasRetiredIn, isSpokenFor, pickUp } from '../../table/scenario/events.ts';
import type { PackedCharacter } from '../../table/snapshot/snapshot.ts';
import { t } from '../../words/t.ts';
import { nameOf, playerOf, seatName, traitsLine, traitWithDice } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Medal } from '../faces/Medal.tsx';
import { usePictureUrl } from '../pictures/use-picture.ts';
import './ready.css';

interface Props {
  session: Id;
  /** Whom this phone is picking for. The display only shows them. */
  seat?: Id;
  onPicked?(character: Id): void;
}

/** A running scenario's characters, each picked up with one tap. */
export function ReadyMade(props: Props): VNode | null {
  const run = useTable().state.runs[props.session];
  if (!run || run.ready.length === 0) return null;
  return (
    <section class="ready-made" aria-label={t('Ready to pick up')} inert={!props.seat}>
      {run.pitch && (
        <p class="voice" dir="auto">
          {run.pitch}
        </p>
      )}
      {run.ready.map((packed) => (
        <Offered key={packed.id} packed={packed} {...props} />
      ))}
    </section>
  );
}

function Offered({ packed, session, seat, onPicked }: Props & { packed: PackedCharacter }): VNode | null {
  const { state, game, act } = useTable();
  const { id, traits, aim, look } = packed;
  // One that this table has played before is as play has left it.
  const held = state.characters[id];
  const name = held ? nameOf(state, id) : (packed.name?.value ?? '');
  const isTaken = isSpokenFor(game.rules, state, session, id);
  const portrait = usePictureUrl(pictureOn(state, id));
  if (hasRetiredIn(state, session, id)) return null;
  const pick = async (): Promise<void> => {
    if (!seat) return;
    const said = t('{player} plays {name}.', { player: seatName(state, seat), name });
    if (await act(pickUp(game.rules, session, id, seat), said)) onPicked?.(id);
  };
  return (
    <button type="button" disabled={isTaken} onClick={pick}>
      <Medal
        {...(held ? lookOf(state, id) : ((look as Look) ?? defaultLook(id, [])))}
        name={name}
        size="large"
        portrait={portrait}
      />
      <span class="grow">
        <bdi class="row-name">{name}</bdi> {isTaken && <bdi class="soft">{playerOf(state, id)}</bdi>}{' '}
        <span class="figure-traits two-lines" dir="auto">
          {held ? traitsLine(game.rules, held) : traits.map(({ value }) => traitWithDice(game.rules, value)).join(', ')}
        </span>{' '}
        <span class="figure-words two-lines" dir="auto">
          {held?.aim.value ?? aim?.value}
        </span>
      </span>
    </button>
  );
}
