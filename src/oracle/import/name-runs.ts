import { countOf, type Line, startsLower } from './found.ts';

const LABEL = /^[^,;:]{1,60}:(?=.)/;
const BETWEEN = /[,，、](?!\d{3})(?: (?:and|or)\b)?|[;\t|·•]| (?:and|ja) (?=[^,;]{1,40}$)/;
/** More parts than any one entry would list. */
const MANY = 8;

/** The names of "Women: Orla, Vesna and Mori."; none where a part is as long as a sentence. */
function namesIn(text: string): string[] {
  const names = text
    .replace(LABEL, '')
    .trim()
    .replace(/\.$/, '')
    .split(BETWEEN)
    .map((name) => name.trim())
    .filter(Boolean);
  return names.every((name) => name.split(' ').length <= 5 && !/^[^(]*\)|[!?[]/.test(name)) ? names : [];
}

/** Gives each name a line of its own, where the lines are runs of names and their titles. Null for any other list. */
export function withNamesApart(lines: Line[]): Line[] | null {
  const apart: Line[] = [];
  let [isUnderRun, isUnderLabel, goesOn, isSure] = [false, true, false, false];
  for (const [index, { at, text }] of lines.entries()) {
    const [names, label] = [namesIn(text), LABEL.exec(text)?.[0]];
    const isRun: boolean = names.length > (goesOn ? 0 : 1);
    const isTitle = !isRun && text.length <= 60 && (index === 0 || isUnderRun) && index < lines.length - 1;
    // Among other lines, "Rope, torch, flint" is one row.
    const isOwn = label || goesOn || (isUnderLabel && !isUnderRun && (index > 0 || lines.length === 1));
    const [wraps, lower] = [text.trimEnd().endsWith(','), countOf(names, startsLower)];
    const isTail = isUnderRun && index === lines.length - 1 && apart.length > 4;
    const areNames = names.length >= MANY || (lower === 0 && names.length > (isTail ? 1 : isUnderRun ? 3 : 2));
    if (!isTitle && !(isRun && (isOwn || wraps || areNames))) return null;
    if (isTitle || label) apart.push({ at, text: isTitle ? text.trim().replace(/:?$/, ':') : (label ?? '') });
    for (const name of isRun ? names : []) apart.push({ at, text: name });
    isSure ||= isRun && (names.length > (lower % names.length > 0 ? 3 : 2) || (lines.length === 1 && lower === 0));
    [isUnderRun, isUnderLabel, goesOn] = [isRun, text.trimEnd().endsWith(':'), wraps];
  }
  return isSure ? apart : null;
}
