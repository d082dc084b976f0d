// What Obsidian and its kin put round a note. Only the extras may import this: its YAML reader is large.
import { FAILSAFE_SCHEMA, loadAll } from 'js-yaml';
import { ID_PROPERTY } from './manifest.ts';
import { FRONT_MATTER } from './unmarked.ts';

export interface Described {
  /** Set in a file of the app's own. */
  id: string;
  title: string;
  aliases: string[];
  /** Its type and tags. */
  labels: string[];
  /** Markdown, in which the other properties are a list at the end, and links to files are wiki links. */
  body: string;
}

const LONGEST = 10_000;
const FILE_LINK = /(?<!!)\[([^[\]|\n]{0,200})\]\(<?(?!\w+:)([^()<>[\]|\n]{1,400})\.md(?:#[^)\n]{0,200})?>?\)/gi;
/** These steer the program that wrote the file, and say nothing of the world. */
const HOUSEKEEPING = /^(css-?class(es)?|publish|permalink|layout|draft|id|uid|created|updated|modified|banner.*)$/;

export function propertiesIn(yaml: string): [key: string, value: unknown][] | undefined {
  if (yaml.length > LONGEST) return undefined;
  try {
    // With `json`, a key that is there twice is no error.
    const read = loadAll(yaml, { schema: FAILSAFE_SCHEMA, json: true, maxAliases: 0 })[0] || {};
    return typeof read === 'object' ? Object.entries(read) : undefined;
  } catch {
    return undefined;
  }
}

function textsOf(value: unknown): string[] {
  if (!value || typeof value !== 'object')
    return [
      String(value ?? '')
        .replace(/\s+/g, ' ')
        .trim(),
    ].filter(Boolean);
  if (!Array.isArray(value)) return Object.entries(value).map(([key, inner]) => `${key} ${textsOf(inner).join(', ')}`);
  // Without quotes, YAML takes a wiki link for a list in a list.
  return value.length === 1 && Array.isArray(value[0])
    ? [`[[${textsOf(value[0]).join(', ')}]]`]
    : value.flatMap(textsOf);
}

export const decoded = (path: string): string =>
  path.replace(/(%[\da-f]{2})+/gi, (bytes) => {
    try {
      return decodeURIComponent(bytes);
    } catch {
      return bytes;
    }
  });

/** Notion ends a file's name with its id. */
export const withoutId = (name: string): string => name.replace(/ [\da-f]{32}$/, '');

/** Front matter that is no YAML stays in the body. */
export function describe(markdown: string): Described {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(markdown) ?? [];
  const properties = whole ? propertiesIn(yaml) : undefined;
  const described: Described = { id: '', title: '', aliases: [], labels: [], body: '' };
  const others: string[] = [];
  for (const [written, value] of properties ?? []) {
    const [key, texts] = [written.toLowerCase(), textsOf(value)];
    const listed = typeof value === 'string' ? texts.flatMap((text) => text.split(/, */)) : texts;
    if (key === ID_PROPERTY) described.id = texts.join();
    else if (key === 'title') described.title = texts.join(' ');
    else if (/^alias(es)?$/.test(key)) described.aliases.push(...listed);
    else if (/^(tags?|type|category)$/.test(key)) described.labels.push(...listed);
    else if (texts.length > 0 && !HOUSEKEEPING.test(key)) others.push(`- ${written}: ${texts.join(', ')}`);
  }
  const text = markdown
    .slice(properties ? whole.length : 0)
    .replace(FILE_LINK, (_link, words: string, path: string) => `[[${withoutId(decoded(path))}|${words}]]`);
  return { ...described, body: [text.trim(), others.join('\n')].filter(Boolean).join('\n\n') };
}
