// The forms that a name may take in a text. A person judges each find, so one too many costs less than one missed.

/** Finnish weakens the last consonants of a name before most endings: Pekka, Pekan. The first that fits applies. */
const WEAKENED = Object.entries({
  ...{ kk: 'k', pp: 'p', tt: 't', nk: 'ng', nt: 'nn', lt: 'll', rt: 'rr', mp: 'mm' },
  ...{ t: 'd', p: 'v', k: '' },
});
const CASES = ['n', 'a', 'ta', 'na', 'lle', 'lla', 'lta', 'ssa', 'sta', 'ksi'];
const CLITICS = ['', 'kin', 'kaan', 'han'];

function stemsOf(name: string): string[] {
  const [, start, vowel] = /^(.{2,})([aeiouy])$/.exec(name) ?? [];
  // Virtanen, Virtasen; Markus, Markuksen; Ben, Benin.
  if (!start) return [`${name}i`, name.replace(/nen$/, 'se'), name.replace(/s$/, 'kse')].filter((one) => one !== name);
  const [strong, weak] = WEAKENED.find(([letters]) => start.endsWith(letters)) ?? [];
  return strong ? [name, start.slice(0, -strong.length) + weak + vowel] : [name];
}

/** One word of a name, as `plain` gives it, in each Finnish case. Each comes with its ending. */
export const casesOf = (name: string): [form: string, ending: string][] =>
  stemsOf(name).flatMap((stem) =>
    ['', ...CASES, `${stem.at(-1)}n`]
      .flatMap((ending) => CLITICS.map((clitic) => ending + clitic))
      .flatMap((ending): [string, string][] => (ending ? [[stem + ending, ending]] : [])),
  );
