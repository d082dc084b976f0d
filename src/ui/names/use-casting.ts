import { plain } from '../../log/text.ts';
import type { Entry } from '../../oracle/entry.ts';
import type { Suggested } from '../../oracle/parts.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { useNameDie } from './use-name-die.ts';
import { useSuggestions } from './use-suggestions.ts';

/** Gives someone of the draw their traits and a name: the card's own, or a rolled one if it has none or that is taken. */
export function useCasting(entries: readonly Entry[]): (part: string) => Suggested {
  const { state } = useTable();
  const suggest = useSuggestions(entries);
  const die = useNameDie();
  return (part) => {
    const { name = '', traits = [] } = suggest(part) ?? {};
    const isUsed = Object.values(state.characters).some(
      ({ id, retired }) => !retired && plain(nameOf(state, id)) === plain(name),
    );
    return { name: name && !isUsed ? name : die(), traits };
  };
}
