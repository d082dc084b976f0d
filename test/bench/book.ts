// The book and the folder of a world, and of one with ten times the pages.
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { paced } from '../../src/ui/publish/pace.ts';
import { bookOf, contentsOf } from '../../src/ui/world/book.ts';
import { bookHtml } from '../../src/ui/world/book-html.ts';
import { vaultOf } from '../../src/ui/world/vault.ts';
import { zipOf } from '../../src/ui/world/zip.ts';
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
  book: (book, pace) => bookHtml(book, { css: '', outlines: {} }, pace),
  folder: async (book, pace) => zipOf('World', await vaultOf(book, pace), pace),
};
for (const [name, write] of Object.entries(writers)) {
  const stalls = [];
  const [small, large] = await medians(
    worlds.map((state) => async () => {
      const [start, pace] = [performance.now(), paced()];
      let [drawn, stall] = [start, 0];
      const draw = () => {
        stall = Math.max(stall, performance.now() - drawn);
        drawn = performance.now();
      };
      const screen = setInterval(draw);
      await write(await bookOf(await contentsOf(state, fantasy, true), state, pace), pace);
      clearInterval(screen);
      draw();
      if (state === worlds[1]) stalls.push(stall);
      return performance.now() - start;
    }),
  );
  reportAgainst(`the ${name} of 5,000 pages`, large, 12, small, 'that of 500');
  reportAgainst('its longest task', stalls.sort((a, b) => a - b)[stalls.length >> 1], 0.25, large, 'the whole');
}
