import '../../src/words/english.ts';
import { ConventionRun } from './convention.ts';
import { FAULTS } from './faults.ts';
import { Run } from './run.ts';

/** Runs each seed, prints what went wrong, and gives the number of seeds with a fault. */
export async function runSeeds({ seed: first, runs, trace, stopAtFault, convention }) {
  const seen = new Map();
  const started = process.cpuUsage();
  let [done, failed] = [0, 0];
  let run = null;
  // An error in a promise that nobody awaits is a fault too.
  process.on('unhandledRejection', (error) => run.faults.push(error.stack));
  for (; done < runs && !(stopAtFault && failed > 0); done++) {
    run = new (convention ? ConventionRun : Run)(first + done, trace ? console.log : undefined);
    await run.go().catch((error) => run.faults.push(error.stack));
    await new Promise(setImmediate);
    for (const [what, times] of run.seen) seen.set(what, (seen.get(what) ?? 0) + times);
    if (run.faults.length === 0) continue;
    failed++;
    console.log(`seed ${first + done} (${run.game}, ${run.phones.length} phones): ${run.faults[0]}`);
  }
  const types = [...seen.keys()].filter((what) => !what.includes(' ') && what.includes('.'));
  const sum = (names) => names.reduce((total, what) => total + (seen.get(what) ?? 0), 0);
  const { user, system } = process.cpuUsage(started);
  const missed = [...Object.keys(FAULTS), 'start from a checkpoint', 'tap on a checkpoint'].filter(
    (name) => !seen.has(name),
  );
  console.log(
    `${sum(types)} events, and ${sum(Object.keys(FAULTS))} mishaps. Never came up: ${missed.join(', ') || 'none'}.`,
  );
  console.log(`${failed} of ${done} seeds had a fault, in ${Math.round((user + system) / 1e6)} s of processor time.`);
  return failed;
}
