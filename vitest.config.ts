import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const RULES = ['campaign', 'conformance', 'convention', 'd0', 'fantasy', 'oracle', 'playtest', 'table', 'world'];
const CHANGES_GLOBALS = /fake-indexeddb|formats\/page|globalThis|\bvi\.|\bspeak\b|\bLIMITS\b/;
const SLOWEST = /simulation\.test|mailbox\.test|build\.test/;

/** Tests of rules spend most of their time loading them, so those that leave nothing behind share one loading. */
const sharing = RULES.flatMap((folder) => readdirSync(`test/${folder}`).map((name) => `test/${folder}/${name}`)).filter(
  (file) => file.endsWith('.test.ts') && !CHANGES_GLOBALS.test(readFileSync(file, 'utf8')),
);

/** Or one core would be left alone with the simulation at the end. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const place = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => place(a) - place(b));
  }
}

export default defineConfig({
  test: {
    setupFiles: ['src/words/english.ts'],
    testTimeout: 60_000,
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    sequence: { sequencer: SlowestFirst },
    projects: [
      { extends: true, test: { name: 'rules', include: sharing, isolate: false } },
      { extends: true, test: { name: 'rest', include: ['test/**/*.test.ts'], exclude: sharing } },
    ],
  },
});
