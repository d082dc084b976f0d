// Writes the reference of events from their schemas, their labels, and any comment above one in the source.
import { readdirSync, readFileSync } from 'node:fs';
import { d0 } from '../src/games/d0/ruleset.ts';
import { fantasy } from '../src/games/fantasy/ruleset.ts';
import type { Kind } from '../src/log/kind.ts';
import { codes } from '../src/words/codes.ts';

// biome-ignore lint/suspicious/noExplicitAny: every kind of valibot schema passes through here
type Schema = Record<string, any>;

const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /^(log|table|oracle|games).*\.ts$/.test(file))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('');

const DECLARED =
  /\/\*\*((?:(?!\*\/).)*)\*\/\nexport const \w+ = (?:defineKind\(\{\s*type: |eventType<\w+>\()'([\w.]+)'/gs;
const comments = new Map(
  [...source.matchAll(DECLARED)].map(([, text = '', type]) => [type, text.replace(/\s*\n\s*\*|\s+/g, ' ').trim()]),
);

function fieldsOf(schema: Schema): string {
  if (schema.wrapped) return fieldsOf(schema.wrapped);
  if (schema.item) return `[${fieldsOf(schema.item)}]`;
  const fields = Object.entries<Schema>(schema.entries ?? {}).map(([name, inner]) => {
    const shape = fieldsOf(inner);
    return `${name}${/optional/.test(inner.type) ? '?' : ''}${shape.startsWith('{') ? ' ' : ''}${shape}`;
  });
  return fields.length > 0 ? `{${fields.join(', ')}}` : '';
}

function rowOf({ type, label, schema, permanent, homeOnly, effect }: Kind): string {
  const comment =
    `${codes[label.code].replace(/^./, (letter) => letter.toUpperCase())}. ${comments.get(type) ?? ''}`.trim();
  const traits = [effect && 'once', permanent === true && 'no undo', homeOnly && 'home only'].filter(Boolean);
  return `| \`${type}\` | ${comment} | \`${fieldsOf(schema) || '{}'}\` | ${traits.join(', ')} |`;
}

const section = (title: string, rows: string[]): string =>
  [`## ${title}`, '', '| type | records | body | |', '| --- | --- | --- | --- |', ...rows.sort()].join('\n');

export function eventReference(): string {
  const [ofFantasy = [], ofD0 = []] = [fantasy, d0].map(({ kinds }) => kinds.map(rowOf));
  const old = [fantasy, d0].map(({ upgrades = [] }) => upgrades.map(({ type }) => `\`${type}\``).join(', '));
  return `# Events

\`npm run docs:events\` writes this page from the source, and \`npm test\` fails when it is out of date. [Formats](formats.md#an-event)
has the envelope.

\`?\` marks an optional field, and \`[]\` a list. \`replaces\` names the versions that an edit saw: one that it did not see is kept
as a rival. Ids under \`saw\` say what the phone knew, and are no dependency for undo. An event marked _once_ counts once when two
phones record the same thing. One marked _home only_ is ignored when its table is brought into another.

${section(
  'Both games',
  ofFantasy.filter((row) => ofD0.includes(row)),
)}

${section(
  'Persistent Fantasy',
  ofFantasy.filter((row) => !ofD0.includes(row)),
)}

${section(
  'd0',
  ofD0.filter((row) => !ofFantasy.includes(row)),
)}

## Earlier shapes

Each game's \`upgrades.ts\` has the shapes that earlier releases wrote, and reads them as today's. The stored rows never change.

- Persistent Fantasy: ${old[0]}
- d0: ${old[1]}
`;
}
