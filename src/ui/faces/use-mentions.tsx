import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Id } from '../../table/ids.ts';
import { useTable } from '../at-table/use-table.ts';
import { Named } from './Face.tsx';

/** Gives a function that sets each character's face beside its first mention in a sentence. */
export function useMentions(): (text: string) => ComponentChildren {
  const { state, game } = useTable();
  const ids = Object.keys(state.faces);
  const names = ids.map((id) => game.nameOf(state, id));
  return useMemo(() => {
    // A name that two characters share gets no face, since it might get the wrong one.
    const bearers = new Map<string, Id | null>();
    for (const [at, name] of names.entries()) bearers.set(name, bearers.has(name) ? null : (ids[at] ?? null));
    const longestFirst = [...bearers.keys()].sort((a, b) => b.length - a.length);
    const anyName = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    const mention = new RegExp(`(?<![\\p{L}\\p{N}])(${anyName || '$^'})(?![\\p{L}\\p{N}])`, 'u');
    return (text) =>
      text.split(mention).map((part, at, parts) => {
        const id = parts.indexOf(part) === at && bearers.get(part);
        return id ? <Named key={id} of={id} /> : part;
      });
  }, [names.join('\n')]);
}
