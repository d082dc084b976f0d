// Finnish puts its case endings on names. People write it whatever their phone's language, so the text itself decides.

/** The essive is left out: it is seldom put on a name, and Marina is not Mari. */
const ENDING = /^(.{2,}?)(lle|(?:ll|lt|ss|st)?[aä]|ksi|n)$/;
/** After an abbreviation: "PJ:n". */
export const COLON_ENDING = /^:(?:lle|(?:ll|lt|ss|st|t)[aä]|ksi|h?[aeiouyäö]*n|[aä]{1,2})(?!\p{L})/u;

/** The names that a word may be a case of, where the stem does not change. Both are in small letters. */
export function stemsOf(word: string): string[] {
  const [, stem = '', ending] = ENDING.exec(word) ?? [];
  if (!/[aeiouyäö]$/.test(stem)) return [];
  // "Ilseen" doubles the last vowel, and "Kidille" puts an i after a consonant.
  const stems = ending === 'n' && stem.at(-1) === stem.at(-2) ? [stem, stem.slice(0, -1)] : [stem];
  return stems.flatMap((one) => (/.[^aeiouyäö]i$/.test(one) ? [one, one.slice(0, -1)] : one));
}

const FINNISH = /[äö]|aa|ii|uu|kk|..[aiu]$|..nen$|^(ja|ei|se|jos|kun|nyt)$/;
const ENGLISH = /[bcfqwxz]|[gst]h|ea|ck|[dghklmprvy]$|^(an?|i[nst]|to|a[st]|he|his|her|has|are|met|you|not)$/;
const SENTENCE_ENDS = /[.!?:“”"\n]/;
const NEARBY = 80;

/** Above 0 if the sentence round a word is spelt like Finnish, and below if like English. Names have no say. */
function finnishness(text: string, start: number, end: number): number {
  const before = text
    .slice(Math.max(0, start - NEARBY), start)
    .split(SENTENCE_ENDS)
    .at(-1);
  const after = text.slice(end, end + NEARBY).split(SENTENCE_ENDS)[0];
  const words = `${before} ${after}`.match(/(?<![\p{L}’'])\p{Ll}+/gu) ?? [];
  return words.reduce((score, word) => score + (FINNISH.test(word) ? 1 : ENGLISH.test(word) ? -1 : 0), 0);
}

/** A shorter stem begins too many other words and names. */
const TELLING_STEM = 4;

/** Whether the word from `start` to `end`, which could be a case of `stem`, is likely to be one. */
export function isCaseOf(stem: string, text: string, start: number, end: number): boolean {
  const written = text.slice(start, end);
  const score = finnishness(text, start, end);
  const isPlainly = score > 0 && stem.length >= TELLING_STEM;
  // A lone "a" makes other names (Elia, Maria), and a small letter other words ("cabin", "ainoa").
  const [isLoneA, isSmall] = [/[aeiouy]a$/i.test(written), /^\p{Ll}/u.test(written)];
  if (isLoneA || isSmall) return isPlainly && !(isLoneA && isSmall);
  return score >= 0;
}
