import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import { useContext, useRef } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import { type Flavour, rollName } from '../../oracle/names.ts';
import { language } from '../../words/t.ts';
import { TableContext } from '../at-table/use-table.ts';
import { preference } from '../kit/remembered.ts';

export const chosenFlavour: Signal<Flavour | null> = preference<Flavour | null>('name flavour', null);

export const flavour: ReadonlySignal<Flavour> = computed(
  () => chosenFlavour.value ?? (language.value === 'fi' ? 'Finnish' : 'Village'),
);

/** Gives a function that rolls a name: neither one that it rolled before, nor one of the open table's characters. */
export function useNameDie(): () => string {
  const at = useContext(TableContext);
  const rolled = useRef<string[]>([]);
  return () => {
    const state = at?.table.state.peek();
    const taken = at && state ? Object.keys(state.faces).map((id) => at.game.nameOf(state, id)) : [];
    const name = rollName(flavour.peek(), [...taken, ...rolled.current.slice(-20)], roll);
    rolled.current.push(name);
    return name;
  };
}
