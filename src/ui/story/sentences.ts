// The app's labels for the story's moments. What people typed is only ever quoted.

import { isContest, WOUNDED } from '../../table/story/moment.ts';
import type { Moment } from '../../table/story/story.ts';
import { t, translate } from '../../words/t.ts';

type Captioned = Pick<Moment, 'kind' | 'words' | 'was'> & { names?: string[] };

/** What the app says beside people's own words. It may be empty. */
export function captionOf({ kind, words, was, names: [winner = '', ...losers] = [] }: Captioned): string {
  const endsInS = winner.endsWith('s');
  switch (kind) {
    case 'accepted':
      return endsInS
        ? t('{losers} accepted {winner}’ suggestion', { losers, winner })
        : t('{losers} accepted {winner}’s suggestion', { losers, winner });
    case 'refused':
      return endsInS
        ? t('{losers} refused {winner}’ suggestion', { losers, winner })
        : t('{losers} refused {winner}’s suggestion', { losers, winner });
    case 'auction':
      return losers.length > 0 ? t('{winner} won against {losers}', { winner, losers }) : t('{winner} won', { winner });
    case 'trait':
      if (words && was) return '';
      return was ? t('Lost', { context: 'trait' }) : t('Gained', { context: 'trait' });
    case 'sacrificed':
      return t('Sacrificed');
    case 'spared':
      return t('Offered, and refused');
    case 'mark':
      return t('A consequence');
    case 'fact':
      return t('Now known');
    default:
      return '';
  }
}

export const quoted = (words: string): string => t('“{words}”', { words });

/** "Kid accepted Efreet’s suggestion: “You open the lamp”" */
export function captioned(moment: Captioned): string {
  const caption = captionOf(moment);
  return moment.words ? `${caption}: ${quoted(moment.words)}` : `${caption}.`;
}

/** "Ilse and Grum beat Vesna". An opponent with no name is left unsaid. */
export function resultOf({ who, names, unnamed, winners: won, losers: lost = 0, means = [] }: Moment): string {
  const named = (from: number, to?: number): string[] =>
    names.slice(from, to).filter((_, at) => !unnamed.includes(who[from + at] ?? ''));
  if (won === undefined) return t('Not settled');
  if (won === 0) return named(0).length > 0 ? t('A stalemate: {names}', { names: named(0) }) : t('A stalemate');
  const [winners, losers, n] = [named(0, won), named(won, won + lost), means.length];
  if (winners.length === 0 && losers.length > 0) return t('{losers} lost', { losers });
  return losers.length > 0
    ? t('{winners} beat {losers}{n, plural, =0 {} other {, thanks to {means}}}', { winners, losers, n, means })
    : t('{winners} won{n, plural, =0 {} other {, thanks to {means}}}', {
        winners: winners.length > 0 ? winners : names.slice(0, won),
        n,
        means,
      });
}

export function changeOf({ names: [name], was, words }: Moment): string {
  if (was && words) return t('{name}: “{was}” → “{trait}”', { name, was, trait: words });
  return words
    ? t('{name} gained “{trait}”', { name, trait: words })
    : t('{name} lost “{trait}”', { name, trait: was });
}

export const markText = (text: string): string => (text === WOUNDED ? translate(text) : text);

/** Something that came of a conflict or an auction. It may be empty. */
function sequelOf(moment: Moment): string {
  const { kind, names, words, harm } = moment;
  const [name] = names;
  if (kind === 'accepted') return captioned(moment);
  if (kind === 'refused') return `${captioned(moment)} ${t('{name} took {harm} harm.', { name: names[1], harm })}`;
  if (kind === 'trait') return `${changeOf(moment)}.`;
  if (kind === 'out') return t('{name} went out.', { name });
  if (kind === 'sacrificed') return t('{name} sacrificed: “{text}”', { name, text: words });
  return kind === 'mark' ? t('A consequence for {name}: “{text}”', { name, text: markText(words) }) : '';
}

/** For the stage: what was told, and each conflict with all that came of it. An edit to a sheet is no part of the telling. */
export function passagesOf(moments: readonly Moment[]): { moment: Moment; text: string }[] {
  const after = new Map<string, string[]>();
  for (const moment of moments)
    if (moment.of) after.set(moment.of, [...(after.get(moment.of) ?? []), sequelOf(moment)]);
  const textOf = (moment: Moment): string => {
    const { id, words, names, attempts = [] } = moment;
    if (!isContest(moment)) return words;
    const tried = attempts.map((text, at) => text && `${names[at]}: ${quoted(text)}`);
    const said = [words && quoted(words), ...tried];
    return [...said, `${resultOf(moment)}.`, ...(after.get(id) ?? [])].filter(Boolean).join(' ');
  };
  return moments.filter(({ of, kind }) => !of && kind !== 'trait').map((moment) => ({ moment, text: textOf(moment) }));
}
