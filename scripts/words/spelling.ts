// npm run words:spelling: lists the Finnish that Voikko does not know.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Compiled } from '../../src/words/catalogue.ts';
import { compile } from './icu.ts';
import { readTranslations } from './translations.ts';

/** Without the arguments' names. */
const textOf = (message: Compiled): string =>
  [message]
    .flat()
    .flatMap((token) =>
      typeof token === 'string'
        ? token
        : Object.values(token[2] ?? {})
            .filter(Array.isArray)
            .map(textOf),
    )
    .join(' ');

const known = new Set(readFileSync('locales/fi.known.txt', 'utf8').split('\n'));
const text = [...readTranslations('fi').values()].map((message) => textOf(compile(message))).join(' ');
const words = new Set(text.replace(/<\/?\w+>/g, ' ').match(/(?<![\p{L}\d:-])\p{L}{2,}(-\p{L}+)*(?![\p{L}\d])/gu));
const verdicts = execFileSync('voikkospell', ['-d', 'fi'], {
  input: [...words].join('\n'),
  env: { ...process.env, LC_ALL: 'C.UTF-8' },
});
const unknown = (String(verdicts).match(/(?<=^W: ).*/gm) ?? []).filter((word) => !known.has(word));
console.log([...unknown.sort(), `${words.size} words, ${unknown.length} unknown`].join('\n'));
process.exitCode = unknown.length > 0 ? 1 : 0;
