import type { VNode } from 'preact';
import { doublingsOf, isAvailable, traitOf } from '../../../games/d0/sheet.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { ShownSheet } from '../../character/LargeSheet.tsx';
import { returnText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';

/** The large sheet, with what each trait is worth and when the spent ones return. */
export function ShowSheet({ character, onClose }: { character: Character; onClose(): void }): VNode {
  const { state } = useD0();
  const standingOf = (id: Id): { worth?: string; barred?: string | false } => {
    const trait = traitOf(character, id);
    if (!trait) return {};
    return {
      worth: `×${shortWorth(doublingsOf(trait))}`,
      barred: !isAvailable(trait) && returnText(state, trait, character),
    };
  };
  return <ShownSheet of={character.id} standingOf={standingOf} onClose={onClose} />;
}
