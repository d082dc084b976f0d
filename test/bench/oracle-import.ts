// How the import's time grows with its rows.
import { readTables } from '../../src/oracle/import/read.ts';
import { medians, reportAgainst } from './app/report.ts';

const [FEW, MANY] = [1_000, 10_000];
// Ten is linear and a hundred quadratic. The rest is room for the garbage collector.
const MOST_GROWTH = 16;

const words = (row) => `A ferryman, the ${row}th of his line, who takes memories as fare`;
const range = (row) => [row * 2 - 1, row * 2];
const lines = (head, line) => (rows) => [head, ...rows.map(line)].join('\n');

const FORMATS = {
  'plain lines': lines('', words),
  'book paste': lines('Omens', (row) => `${range(row).join('–')} ${words(row).replace(' who', '\nwho')}`),
  CSV: lines('Roll,Result', (row) => `${range(row).join('-')},"${words(row)}"`),
  Markdown: lines('| Roll | Omen |\n|---|---|', (row) => `| ${range(row).join('-')} | ${words(row)} |`),
  Abulafia: lines(';who\n1,nun\n;main', (row) => `2,${words(row)} from [who]`),
  Foundry: (rows) => JSON.stringify({ results: rows.map((row) => ({ text: words(row), range: range(row) })) }),
  Datasworn: (rows) => JSON.stringify({ rows: rows.map((row) => ({ text: words(row), min: row, max: row })) }),
};

/** Gives a function that times one import. Each reads as many rows in all, to pay its share of garbage collection. */
function timer(write, count) {
  const content = write(Array.from({ length: count }, (_, at) => at + 1));
  const repeats = MANY / count;
  return () => {
    const start = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) {
      const read = readTables({ fileName: '', content }).tables[0].rows.length;
      if (read !== count) throw new Error(`Read ${read} rows of ${count}.`);
    }
    return (performance.now() - start) / repeats;
  };
}

for (const [format, write] of Object.entries(FORMATS)) {
  const timers = [timer(write, MANY), timer(write, FEW)];
  // Once first, so that neither is timed on cold code.
  await medians(timers);
  const [many, few] = await medians(timers);
  reportAgainst(`${format}, 10,000 rows`, many, MOST_GROWTH, few, '1,000 rows');
}
