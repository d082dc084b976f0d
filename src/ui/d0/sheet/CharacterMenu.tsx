import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { freeName, makeSheet } from '../../../games/d0/characters.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { handOver, retire, writeOnSheet } from '../../../table/character/events.ts';
import { calledBy, traitsOf } from '../../../table/character/record.ts';
import { merge } from '../../../table/seats.ts';
import { format, t } from '../../../words/t.ts';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { NameField } from '../../names/NameField.tsx';
import { SeatChips } from '../../people/SeatChips.tsx';
import { characterName } from '../names.ts';
import { useD0 } from '../use-d0.ts';
import { ConsequenceSheet } from './Marks.tsx';

export function PlayedBy({ seat, onPick }: { seat: Id | null; onPick(seat: Id | null): unknown }): VNode {
  return (
    <SeatChips
      label={t('Played by')}
      besides={['', t('The ST')]}
      chosen={seat ?? ''}
      onPick={(id) => onPick(id || null)}
    />
  );
}

export function CharacterMenu({ character, onClose }: { character: Character; onClose(): void }): VNode {
  const { state, act } = useD0();
  const [step, setStep] = useState<'rename' | 'consequence' | 'hand' | 'merge' | null>(null);
  const { id, seat, retired } = character;
  const name = characterName(character);
  // A name that arrives while this is open becomes the rival of the one typed here.
  const [shown] = useState(character.name.version);
  if (step === 'consequence') return <ConsequenceSheet character={character} onClose={onClose} />;
  if (step === 'rename') {
    const rename = (text: string): Promise<unknown> =>
      act(writeOnSheet(id, 'name', text === name ? character.name.value : text, [shown]));
    return (
      <TextSheet
        title={t('Rename')}
        label={t('Name')}
        As={NameField}
        draft={`name ${id}`}
        initial={name}
        onSubmit={rename}
        onClose={onClose}
      />
    );
  }
  const copy = (): unknown => {
    const copyName = freeName(state, character.name.value);
    const traits = traitsOf(character).flatMap(({ lost, value }) => (lost ? [] : value));
    return act(
      makeSheet(copyName, seat, traits, { deck: character.deck }),
      t('{name} is in the cast.', { name: format(calledBy(copyName)) }),
    ).then(onClose);
  };
  const toggleRetired = (): unknown =>
    act(retire(id, !retired), retired ? t('{name} is back.', { name }) : t('{name} is retired.', { name })).then(
      onClose,
    );
  const others = Object.values(state.characters).filter((other) => other.id !== id && !other.retired);
  return (
    <BottomSheet title={name} onClose={onClose}>
      <Rows>
        <Row
          title={t('Record a wound')}
          detail={t('Or any other consequence')}
          onClick={() => setStep('consequence')}
        />
        <Row title={t('Rename')} onClick={() => setStep('rename')} />
        <Row title={t('Make a copy')} detail={t('With nothing spent')} onClick={copy} />
        <Row title={t('Hand over')} detail={t('To another player, or the ST')} onClick={() => setStep('hand')} />
        <Row title={retired ? t('Bring back') : t('Retire')} detail={t('The sheet is kept')} onClick={toggleRetired} />
        {others.length > 0 && (
          <Row title={t('Merge')} detail={t('One character, made twice')} onClick={() => setStep('merge')} />
        )}
      </Rows>
      {step === 'hand' && (
        <PlayedBy
          seat={seat}
          onPick={(next) => act(handOver(id, next), t('{name} is handed over.', { name })).then(onClose)}
        />
      )}
      {step === 'merge' && (
        <Chips
          label={t('Merge {name} into', { name })}
          options={others.map((other) => [other.id, characterName(other)])}
          face={(other) => <Face of={other} size="small" />}
          chosen={null}
          onPick={(into) => act(merge(id, into), t('They are one character now.')).then(onClose)}
        />
      )}
    </BottomSheet>
  );
}
