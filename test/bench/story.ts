// Recaps and ties at a table of 200 characters, and at one with ten times the characters and sessions.
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { lookOf } from '../../src/table/faces/face.ts';
import { storyOf } from '../../src/table/story/story.ts';
import { allTies, thinned, tiesOf } from '../../src/table/story/ties.ts';
import { nameOf, wording } from '../../src/ui/context/names.ts';
import { catchUpOf } from '../../src/ui/story/highlights.ts';
import { recapOf } from '../../src/ui/story/recap.ts';
import { webHtml } from '../../src/ui/ties/web-html.ts';
import { recapsOf } from '../../src/ui/world/recaps.ts';
import { crowd } from '../e2e/support/nights.ts';
import { pages } from '../world/support.ts';
import { medians, report, reportAgainst } from './app/report.ts';

const FRAME_MS = 16;

function workAt(size) {
  const { founder } = crowd(size);
  const { state } = founder;
  const [last, page] = [Object.keys(state.sessions).at(-1), pages(founder).at(-21)];
  const faces = { nameOf: (id) => nameOf(state, id), lookOf: (id) => lookOf(state, id), outlines: {} };
  return {
    'a recap': () => recapOf(state, fantasy, storyOf(state, fantasy, last, wording)),
    'the three lines': () => catchUpOf(state, fantasy),
    'a character’s ties': () => tiesOf(state, fantasy, page),
    'the whole web': () => webHtml(thinned(allTies(state, fantasy)), { width: 784, height: 560 }, faces),
    'every recap': () => [...recapsOf(state, fantasy)],
  };
}

const REPEATS = 5;

/** In processor time, since some take less than a pause of the machine. */
const timed = (work) => () => {
  const start = process.cpuUsage();
  for (let run = 0; run < REPEATS; run++) work();
  return process.cpuUsage(start).user / 1_000 / REPEATS;
};

const [young, old] = [workAt(200), workAt(2_000)];
for (const what of Object.keys(young)) {
  const [few, many] = await medians([timed(young[what]), timed(old[what])]);
  const name = `${what} at 2,000 characters`;
  // These two read every session.
  if (what === 'every recap' || what === 'the whole web') reportAgainst(name, many, 12, few, 'that at 200');
  else report(name, many, 'ms', Math.max(3 * few, FRAME_MS), `3 times the ${few.toFixed(2)} ms at 200, or a frame`);
}
