import type { Id } from './ids.ts';

export interface Version<T> {
  version: Id;
  value: T;
}

/** Something that can be edited. The later edit shows; those that it had not seen are kept as rivals. */
export interface Versioned<T> extends Version<T> {
  rivals: Version<T>[];
}

export const firstVersion = <T>(version: Id, value: T): Versioned<T> => ({ version, value, rivals: [] });

/** What an edit made now replaces. */
export const versionsOf = <T>(held: Versioned<T>): Id[] => [held, ...held.rivals].map(({ version }) => version);

/** Returns true when the edit covers a different one that it never saw. */
export function revise<T>(held: Versioned<T>, next: Version<T>, replaces: readonly Id[]): boolean {
  const written = JSON.stringify(next.value);
  const unseen = [...held.rivals, { version: held.version, value: held.value }].filter(
    ({ version, value }) => !replaces.includes(version) && JSON.stringify(value) !== written,
  );
  held.version = next.version;
  held.value = next.value;
  held.rivals = unseen;
  return unseen.length > 0;
}
