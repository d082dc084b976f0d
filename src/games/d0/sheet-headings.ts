// Plain lines that head a column which this table does not have, such as "Mental" over its dashed traits.
import { isLesser, isLower, type Line, LOOK_AHEAD } from './list-lines.ts';

const USUAL =
  /^(?:physical|mental|social|spiritual|magical|body|mind|spirit|soul|combat|skills|abilities|talents|powers|gear|equipment|background|quaternary|major|minor|other|fyysi(?:nen|set)|henki(?:nen|set)|sosiaali(?:nen|set)|keho|mieli|taidot|varusteet)(?: traits)?:?$/i;
/** Attributes have no brackets or pluses of their own, and are seldom written Like This. */
const TRAIT_LIKE = /\)$|\+$|^\p{Lu}\S*(?: \p{Lu}\S*)+$/u;
const ATTRIBUTE_LIKE = /^(?:\p{L}+(?:s|ed) )?(?:by|in|with|at|from|since|when|how:|why:) /iu;

interface List {
  line: Line;
  at: number;
  first: Line;
  under: Line[];
}

function listAt(lines: readonly Line[], line: Line, at: number): List[] {
  const below = lines.slice(at + 1, at + LOOK_AHEAD);
  const end = below.findIndex((own) => !isLesser(own, line));
  const under = end < 0 ? below : below.slice(0, end);
  return under[0] ? [{ line, at, first: under[0], under }] : [];
}

const styleOf = ({ indent, bullet }: Line): string => `${Math.floor(indent / 2)} ${bullet}`;
const isShort = ({ text }: Line): boolean => text.split(' ').length <= 4 && !/[(+,]|: /.test(text);
const isUsual = ({ text, bullet }: Line): boolean => bullet === 0 && USUAL.test(text);

/** A line over a list is a trait over its attributes, unless the sheet shows that lines written like it are headings. */
export function plainHeadings(lines: readonly Line[], isKnown: (line: Line) => boolean): Set<Line> {
  const lists = lines
    .flatMap((line, at) => listAt(lines, line, at))
    .filter(({ line, first }) => isKnown(line) || (isShort(line) && !ATTRIBUTE_LIKE.test(first.text)));
  const hasKnown = lines.some(isKnown);
  const isSure = ({ line, at, first, under }: List): boolean => {
    if (isKnown(line)) return true;
    // Under a known heading, plain lines are traits. And a lone first line is the name.
    if (hasKnown || line.bullet > 0 || isLower(first)) return false;
    if (isUsual(line) || (at === 0 && lists.every((list) => list.at === 0 || list.line.bullet > 0)))
      return isUsual(line);
    const isAfterTraits = first.bullet > 0 && lines[0]?.bullet === first.bullet;
    const areTraits = under.length > 1 && under.every(({ text }) => TRAIT_LIKE.test(text));
    return isAfterTraits || areTraits || under.some((own) => isLesser(own, first));
  };
  const sure = lists.filter(isSure);
  const styles = new Set(sure.map(({ line }) => styleOf(line)));
  const lowerStyles = new Set(sure.filter(({ first }) => isLower(first)).map(({ line }) => styleOf(line)));
  const found = lists.filter(({ line, at, first }) =>
    isUsual(line)
      ? !isLower(first) || styles.has(styleOf(line))
      : (isLower(first) ? lowerStyles : styles).has(styleOf(line)) && !(at === 0 && hasKnown),
  );
  // With no list to go by, a usual heading shows by the blank line over it.
  const setApart = lines.filter(
    (line, at) =>
      hasKnown &&
      isUsual(line) &&
      lines[at - 1]?.apart &&
      !line.apart &&
      lines[at + 1]?.indent === line.indent &&
      !lines[at + 1]?.bullet,
  );
  return new Set([...found.map(({ line }) => line), ...setApart]);
}
