// What is this column, or this line? Oracles, paper Lists and d0 sheets all settle it here, and their previews show the answers.

/** A column or a line of a paste, and what it was taken for. */
export interface Part<Role extends string> {
  key: string;
  /** Its heading, or its first words. */
  label: string;
  role: Role;
  /** What it can be changed to. */
  options: readonly Role[];
  isChosen: boolean;
}

/** The roles that someone picked in a preview, by key. */
export type Chosen<Role extends string> = Record<string, Role>;

export interface Roles<Role extends string> {
  line(label: string, guess: Role, options: readonly Role[]): Part<Role>;
  /** A column that is given one of the `rivals` by hand takes that job from the others. */
  columns(
    guesses: { label: string; role: Role }[],
    options: readonly Role[],
    rivals: (role: Role) => readonly Role[],
  ): Part<Role | 'ignore'>[];
}

/** Settles each part of one paste: a choice wins over the guess. Keys go by words, and so outlast edits elsewhere. */
export function rolesWith<Role extends string>(chosen: Chosen<Role> = {}): Roles<Role> {
  const seen = new Map<string, number>();
  const line: Roles<Role>['line'] = (words, guess, options) => {
    const label = words.trim().slice(0, 80);
    seen.set(label, (seen.get(label) ?? 0) + 1);
    const key = `${seen.get(label)} ${label}`;
    return { key, label, role: chosen[key] ?? guess, options, isChosen: key in chosen };
  };
  return {
    line,
    columns(guesses, options, rivals) {
      const parts = guesses.map(({ label, role }) => line(label, role, options));
      const taken = parts.flatMap(({ role }, index) => (role === guesses[index]?.role ? [] : rivals(role)));
      return parts.map((part) => (!part.isChosen && taken.includes(part.role) ? { ...part, role: 'ignore' } : part));
    },
  };
}

export const columnLabel = (heading: string | undefined, cells: string[]): string =>
  heading?.trim() || `${cells.slice(0, 3).join(', ')}${cells.length > 3 ? '…' : ''}`;

/** The first role whose pattern fits a heading, however that is cased, bracketed or joined up. */
export function roleHeaded<Role extends string>(headings: Record<Role, RegExp>, heading: string): Role | undefined {
  if (heading.length > 40) return undefined;
  const words = heading
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')
    .toLowerCase()
    .replace(/\(.*\)|[.:*?]/g, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return (Object.keys(headings) as Role[]).find((role) => headings[role].test(words));
}

const KEYED = /^\s{0,9}([\p{L}\d _-]{1,30}?) ?[:=]/u;
const PROGRAM_LINE = /^\s{0,9}(?:[Tt]able[ _-]?(?:[Tt]ype|[Nn]ame|[Ii]d) ?[:=]|[a-z]+(?:_[a-z]+)+ ?[:=] ?[^\p{Lu}\s])/u;
const FILE_KEY = /^(?:title|type|tags|aliases|author|source|system|version|licen[cs]e|description|category|created)$/i;

/** How many lines the front matter takes, with its fences. */
export function frontMatterLength(lines: readonly string[]): number {
  const start = lines.findIndex((line) => line.trim());
  const fence = lines[start]?.trim() ?? '';
  if (!/^(---|\+\+\+)$/.test(fence)) return 0;
  const end = lines.findIndex((line, index) => index > start && [fence, '...'].includes(line.trim()));
  const inside = lines.slice(start + 1, Math.max(0, end)).filter((line) => /^[^\s#-]/.test(line));
  // Rules may also stand over and under lines such as "Orla: Pia", and then little follows them.
  const isAll = !lines.slice(end + 1).some((line) => line.trim());
  return inside.length > 0 && !isAll && inside.every((line) => KEYED.test(line)) ? end + 1 : 0;
}

/** The indexes of the lines that are about the file: front matter, "tags: inn" at the top, "table_type: x" anywhere. */
export function settingsIn(lines: readonly string[]): Set<number> {
  const front = frontMatterLength(lines);
  const found = new Set(Array(front).keys());
  const keys = lines.map((line) =>
    /[:=]/.test(line) && /^[^:=]{1,40}[:=](?![\s[({]*$|\s*[[(]\s*["'])/.test(line) ? KEYED.exec(line)?.[1] : undefined,
  );
  let isTop = true;
  for (let index = front; index < lines.length; index++) {
    const key = keys[index] ?? '';
    if (key && (PROGRAM_LINE.test(lines[index] ?? '') || (isTop && (key === 'name' || FILE_KEY.test(key)))))
      found.add(index);
    else isTop &&= !/^\s*[^\s#]/.test(lines[index] ?? '') || /^[\p{Ll}_]+$/u.test(key);
    if (isTop && found.size > front && key) found.add(index);
  }
  // Where nothing else is left, they are what the paste is about.
  return lines.some((line, index) => !found.has(index) && line.trim()) ? found : new Set();
}
