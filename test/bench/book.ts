// The book and the folder of a world, and of one with ten times the pages.
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { pageLook } from '../../src/table/world/page.ts';
import { bookOf, contentsOf } from '../../src/ui/world/book.ts';
import { bookHtml } from '../../src/ui/world/book-html.ts';
import { vaultOf } from '../../src/ui/world/vault.ts';
import { exampleTable } from '../fantasy/support.ts';
import { note } from '../world/support.ts';
import { medians, reportAgainst } from './app/report.ts';

function worldOf(pages) {
  const { aino } = exampleTable();
  for (let at = 0; at < pages; at++) {
    const text = `A wanderer came here from Tower ${(at * 7) % pages}, and never spoke of it. `.repeat(4);
    note(aino, `Tower ${at}`, text, ['place', 'thing', 'lore'][at % 3]);
  }
  return aino.state;
}

const worlds = [500, 5_000].map(worldOf);
const writers = {
  book: (book, state) => bookHtml(book, { css: '', outlines: {}, lookOf: (page) => pageLook(state, page) }),
  folder: vaultOf,
};
for (const [name, write] of Object.entries(writers)) {
  const [small, large] = await medians(
    worlds.map((state) => () => {
      const start = performance.now();
      write(bookOf(contentsOf(state, fantasy, true), state), state);
      return performance.now() - start;
    }),
  );
  reportAgainst(`the ${name} of 5,000 pages`, large, 12, small, 'that of 500');
}
