import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  freeName,
  handCharacter,
  makeCharacter,
  renameCharacter,
  retireCharacter,
} from '../../../games/d0/characters.ts';
import { traitsOf } from '../../../games/d0/sheet.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../table/ids.ts';
import { merge } from '../../../table/seats.ts';
import { Face } from '../../faces/Face.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { NameField } from '../../names/NameField.tsx';
import { SeatChips } from '../../table/SeatChips.tsx';
import { useD0 } from '../use-d0.ts';
import { ConsequenceSheet } from './Marks.tsx';

export function PlayedBy({ seat, onPick }: { seat: Id | null; onPick(seat: Id | null): unknown }): VNode {
  return (
    <SeatChips label="Played by" besides={['', 'The ST']} chosen={seat ?? ''} onPick={(id) => onPick(id || null)} />
  );
}

export function CharacterMenu({ character, onClose }: { character: Character; onClose(): void }): VNode {
  const { state, act } = useD0();
  const [step, setStep] = useState<'rename' | 'consequence' | 'hand' | 'merge' | null>(null);
  const { id, name, seat, retired } = character;
  // A name that arrives while this is open becomes the rival of the one typed here.
  const [shown] = useState(character.naming.version);
  if (step === 'consequence') return <ConsequenceSheet character={character} onClose={onClose} />;
  if (step === 'rename') {
    const rename = (text: string): Promise<unknown> => act(renameCharacter(id, text, [shown]));
    return (
      <TextSheet
        title="Rename"
        label="Name"
        As={NameField}
        draft={`name ${id}`}
        initial={name}
        onSubmit={rename}
        onClose={onClose}
      />
    );
  }
  const copy = (): unknown => {
    const copyName = freeName(state, name);
    const traits = traitsOf(character).flatMap(({ lost, value }) => (lost ? [] : value));
    return act(makeCharacter(copyName, seat, traits), `${copyName} is in the cast.`).then(onClose);
  };
  const retire = (): unknown =>
    act(retireCharacter(id, !retired), `${name} is ${retired ? 'back' : 'retired'}.`).then(onClose);
  const others = Object.values(state.characters).filter((other) => other.id !== id && !other.retired);
  return (
    <Sheet title={name} onClose={onClose}>
      <Rows>
        <Row title="Record a wound" detail="Or any other consequence" onClick={() => setStep('consequence')} />
        <Row title="Rename" onClick={() => setStep('rename')} />
        <Row title="Make a copy" detail="With nothing spent" onClick={copy} />
        <Row title="Hand over" detail="To another player, or the ST" onClick={() => setStep('hand')} />
        <Row title={retired ? 'Bring back' : 'Retire'} detail="The sheet is kept" onClick={retire} />
        {others.length > 0 && <Row title="Merge" detail="One character, made twice" onClick={() => setStep('merge')} />}
      </Rows>
      {step === 'hand' && (
        <PlayedBy
          seat={seat}
          onPick={(next) => act(handCharacter(id, next), `${name} is handed over.`).then(onClose)}
        />
      )}
      {step === 'merge' && (
        <Chips
          label={`Merge ${name} into`}
          options={others.map((other) => [other.id, other.name])}
          face={(other) => <Face of={other} size="small" />}
          chosen={null}
          onPick={(into) => act(merge(id, into), 'They are one character now.').then(onClose)}
        />
      )}
    </Sheet>
  );
}
