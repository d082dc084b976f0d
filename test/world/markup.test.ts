import { expect, test } from 'vitest';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { gistOf } from '../../src/table/world/page.ts';
import { unmarked } from '../../src/table/world/unmarked.ts';
import { seatPhones } from '../support/phones.ts';
import { note, pageOf } from './support.ts';
import { takeHome } from './taking-home.ts';

/** A note's words in the book and in the folder, at a table that has a mill. */
async function written(text) {
  const [phone] = seatPhones(fantasy, 'fantasy', ['Aino']);
  const mill = note(phone, 'Reed Mill');
  const id = note(phone, 'Ford', text);
  const { html, vault } = await takeHome(phone);
  return {
    html: /<div class="prose">(.*)<\/div>\n/s
      .exec(
        html
          .slice(html.indexOf(`id="p-${id}"`))
          .split('<h4>Mentioned')[0]
          .split('</article>')[0],
      )[1]
      .replaceAll(`href="#p-${mill}"`, 'mill')
      .replaceAll('>\n<', '><'),
    markdown: vault['Places/Ford.md'].split('# Ford\n\n')[1].trimEnd(),
    gist: gistOf(pageOf(phone, id)),
  };
}

const PASTED = '---\naliases: [Crossing]\ntags: [place]\n---\nPast **[[Reed Mill|the mill]]**, _slowly_.';

test('a pasted note shows no front matter, stars or brackets, and nothing is escaped twice', async () => {
  expect(await written(PASTED)).toEqual({
    html: '<p>Past <strong><a mill>the mill</a></strong>, <em>slowly</em>.</p>',
    markdown: 'Past **[[Reed Mill|the mill]]**, *slowly*.',
    gist: 'Past the mill, slowly.',
  });
  expect(unmarked(PASTED)).toBe('Past the mill, slowly.');
});

test.each([
  ['## Tolls\n\n### Carts', '<h4>Tolls</h4><h5>Carts</h5>'],
  ['- a\n  - b\n- c', '<ul><li><p>a</p><ul><li><p>b</p></li></ul></li><li><p>c</p></li></ul>'],
  ['3. a\n4. b', '<ol start="3"><li><p>a</p></li><li><p>b</p></li></ol>'],
  ['> ~~Dry~~ `*wet*`', '<blockquote><p><del>Dry</del> <code>*wet*</code></p></blockquote>'],
  ['| a |\n| --- |\n| [[Reed Mill\\|it]] |', '<table><tr><th>a</th></tr><tr><td><a mill>it</a></td></tr></table>'],
  ['```\n<b>[[Reed Mill]]\n```', '<pre>&#60;b&#62;[[Reed Mill]]</pre>'],
  ['[[Nowhere]] and [[Reed Mill#Loft|up]]', '<p>Nowhere and <a mill>up</a></p>'],
  ['1\\. A \\*star\\*', '<p>1. A *star*</p>'],
])('%j is set, and goes out as it came', async (markdown, html) => {
  expect(await written(markdown)).toMatchObject({ html, markdown });
});

test.each([
  ['<img src=x onerror=a()> <b>', '<p>&#60;img src=x onerror=a()&#62; &#60;b&#62;</p>'],
  ['![a map](https://a.example/m.png) [shop](javascript:a)', '<p>a map shop (javascript:a)</p>'],
  ['[the mill](Places/Reed%20Mill.md)', '<p><a mill>the mill</a></p>'],
  ['2d6*10 or 1d4*100, ~5 to ~10, ~a~', '<p>2d6*10 or 1d4*100, ~5 to ~10, ~a~</p>'],
  ['one\n    two\n\n[a]: b', '<p>one\ntwo</p><p>[a]: b</p>'],
  ['- [x] paid\n- [ ] owed', '<ul><li><p>☑ paid</p></li><li><p>☐ owed</p></li></ul>'],
  ['> [!warning] Deep', '<blockquote><p>Deep</p></blockquote>'],
  ['---\nowner: [[Reed Mill]]\n---\nx', '<p>x</p><ul><li><p>owner: <a mill>Reed Mill</a></p></li></ul>'],
  ['---\nNo key here\n\n---', '<hr><p>No key here</p><hr>'],
])('%j is shown as %s', async (text, html) => expect((await written(text)).html.replace(/\n +/, '\n')).toBe(html));

test.each(['>', '- ', '*a', '[', '[[a|', '[a](', '_ ', '`', '\\', '---\na:\n', ' '])(
  'a note of nothing but %j is still written out',
  async (mark) => {
    const { html } = await written(`${mark.repeat(49_000 / mark.length)}end`);
    expect(html).toContain('end');
  },
);

test('a Hebrew note that starts with a Latin name reads from the right in both exports', async () => {
  expect(await written('Reed Mill היא הטחנה הישנה.')).toMatchObject({
    html: '<p dir="rtl"><a mill>Reed Mill</a> היא הטחנה הישנה.</p>',
    markdown: '\u2067[[Reed Mill]] היא הטחנה הישנה.\u2069',
  });
});
