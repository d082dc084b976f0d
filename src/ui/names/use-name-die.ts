import { useContext, useRef } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import { rollName } from '../../oracle/names.ts';
import { translate } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { TableContext } from '../context/use-table.ts';
import { flavourFor, useGenre } from './flavour.ts';

/** Gives a function that rolls a name: neither one that it rolled before, nor one of the open table's characters. */
export function useNameDie(): () => string {
  const at = useContext(TableContext);
  const genre = useGenre();
  const rolled = useRef<string[]>([]);
  return () => {
    const state = at?.table.state.peek();
    const taken =
      at && state
        ? [
            ...Object.keys(state.characters).map((id) => nameOf(state, id)),
            ...Object.values(state.pages).flatMap(({ past }) => past?.name ?? []),
          ]
        : [];
    const name = rollName(flavourFor(genre), [...taken, ...rolled.current.slice(-20)], roll, translate);
    rolled.current.push(name);
    return name;
  };
}
