export const RUNS = Number(process.env.RUNS ?? 5);

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** Takes turns between the measures, so that a busy spell on the machine falls on all alike. */
export async function medians(measures) {
  const runs = measures.map(() => []);
  for (let run = 0; run < RUNS; run++) for (const [at, measure] of measures.entries()) runs[at].push(await measure());
  return runs.map(median);
}

export function report(what, value, unit, most, baseline = '') {
  const shown = (number) => `${number.toFixed(number < 10 ? 2 : 0)} ${unit}`;
  console.log(
    `${value <= most ? 'ok  ' : 'MISS'} ${what}: ${shown(value)} (at most ${shown(most)}${baseline && `: ${baseline}`})`,
  );
  if (!(value <= most)) process.exitCode = 1;
}

/** Against a baseline from the same run. */
export const reportAgainst = (what, value, times, baseline, name, unit = 'ms') =>
  report(
    what,
    value,
    unit,
    times * baseline,
    `${times} times ${name}, ${baseline.toFixed(baseline < 10 ? 2 : 0)} ${unit}`,
  );
