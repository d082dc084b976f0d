// A toast is gone before a screen can be read in another language, so toasts are checked in the source.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { syntaxOf, walk } from '../../scripts/words/calls.ts';

/** The arguments that each of these shows. */
const SHOWN_FROM = { toast: 0, act: 1, undo: 1, reveal: 2 };
const nameOf = ({ callee }) => callee.property?.name ?? callee.name;

function englishInToasts(file, source) {
  const found = [];
  walk(syntaxOf(file, source), (node, above) => {
    const text = node.type === 'TemplateElement' ? node.value.cooked : node.type === 'Literal' && node.value;
    if (typeof text !== 'string' || !/\p{L}{2}/u.test(text)) return;
    // The nearest call or function decides: inside `t` it is a message, and inside a callback it is not shown.
    const at = above.findLastIndex(({ type }) => /CallExpression|Function|BinaryExpression/.test(type));
    const call = above[at];
    const place = call?.arguments?.indexOf(above[at + 1] ?? node);
    if (call?.callee && place >= SHOWN_FROM[nameOf(call)]) found.push(text);
  });
  return found;
}

test('English outside a message is found', () => {
  const source =
    'toast(ok ? t("Saved") : `Lost `, { label: "Undo", run: () => go("home") }); act(cross("top"), "Done")';
  expect(englishInToasts('sample.ts', source)).toEqual(['Lost ', 'Undo', 'Done']);
});

test('every toast is in the phone’s language', () => {
  const files = readdirSync('src/ui', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  expect(files.flatMap((file) => englishInToasts(file, readFileSync(`src/ui/${file}`, 'utf8')))).toEqual([]);
});
