// Word's bullets paste as letters from the private use area, or as an "o" and a tab.
const BULLET =
  /^(?:[-–—−*+>•·‣⁃∙§■-◿★☆❖➔-➿→☐⬜\p{Co}]|\[ ?\]|o(?=\t)|\(?#?\d+(?:[.):]+(?!\d)|(?=\t| [-–—] ))|#\d+(?= )|[a-z][.)](?=\s))\s*/u;
// "X the Unknown" is a name.
const CROSS =
  /^(?:[[(] ?[xX✓✔] ?[\])]|[×✗✘✕✖❌☒☑✓✔✅]\ufe0f?|x[.:)]?(?=[\s\d])|X(?:[:)]|(?=\d+[.)]|\s(?!the |of ))))\s*/u;

const WHEN = String.raw`(?: (?:(?:in|on|at|last|session|game)\b|s?\d)[^()[\],;]{0,30})?`;
/** What people write of an entry that is crossed off, and of one that is not. */
const OFF = `(?:already )?(?:used(?: up)?|spent|done|(?:crossed|struck)(?:[ -](?:off|out|through))?|dead|deceased|retired|inactive|käytetty|yliviivattu|kuollut|gestrichen)${WHEN}`;
const ON =
  'active|alive|open|unused|available|waiting|pending|not (?:yet|used|crossed)(?: \\w+)?|aktiivinen|avoin|käyttämätön|elossa';
const TICK = String.raw`[x×✗✘❌☒☑✓✔✅]\ufe0f?|\[x\]`;

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'iu');
export const SAYS_OFF = whole(`${TICK}|${OFF}`);
export const YES = whole(`${TICK}|${OFF}|[y1]|yes|true|kyllä|tosi|ja|wahr`);
export const NO = whole(String.raw`${ON}|[-–—n0☐❎]|\[ ?\]|no|false|ei|epätosi|nein|falsch|`);
export const STATUS = whole(`${OFF}|${ON}|[x✓✔✗✘]|true|false`);

const CROSS_AFTER = /(?:(?<=[)\]])\s*[xX✅]|\s[-–—] [xX]|\s[×✗✘❌✓✔]\ufe0f?|\s\[[xX]\]|\s[Cc]rossed(?: o(?:ff|ut))?)$/u;
/** "(Pia) used", "Pia - used", "Orla [used]" or "(Pia, used)". Without punctuation, "The Dead" is a name. */
const STATUS_AFTER = new RegExp(
  String.raw`(?:(?<=[)\]]) ?(?:[✓✔x] )?|,? [-–—]{1,2} ?| ?[,;:–—] ?)(?:${ON}|(${OFF}))(?:[.!]?$|(?=[)\]]$))| ?[([](?:${ON}|(${OFF}))[)\]]$`,
  'iu',
);

/** Takes bullets, numbers and crosses off the front, in whatever order they stand, and a status off the end. */
export function unmarked(written: string): { text: string; crossed: boolean } {
  let crossed = false;
  let text = written.trim();
  for (let marks = 0; marks < 4; marks++) {
    const cross = CROSS.exec(text);
    crossed ||= !!cross;
    text = text.slice((cross ?? BULLET.exec(text))?.[0].length ?? 0);
  }
  const [, off, bracketed] = STATUS_AFTER.exec(text) ?? [];
  text = text.replace(STATUS_AFTER, '');
  return { text: text.replace(CROSS_AFTER, ''), crossed: crossed || !!(off ?? bracketed) || CROSS_AFTER.test(text) };
}

const NUMBERED = /^((?:[\s*•-]|[xX]\s)*)(\d+)([.):]?)(?= )/;

/** A number with no full stop numbers an entry only in step with its neighbours: "7 Sisters" is a name. */
export function withNumbersMarked(entries: string[]): string[] {
  const numbers = entries.map((entry) => Number(NUMBERED.exec(entry)?.[2]));
  const steps = (from = Number.NaN, to = Number.NaN): boolean => to > from && to - from <= 3;
  return entries.map((entry, at) => {
    const [before, own, after] = [numbers[at - 1], numbers[at], numbers[at + 1]];
    const counts = steps(before, own) || steps(own, after) || (own === 1 && entries.length === 1);
    return counts ? entry.replace(NUMBERED, '$1$2.') : entry;
  });
}
