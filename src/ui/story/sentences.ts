// The one place where a moment of the story is put into words.

import { sentence } from '../../table/ending/recap.ts';
import { WOUNDED } from '../../table/story/moment.ts';
import type { Moment } from '../../table/story/story.ts';
import { listed, t, translate } from '../../words/t.ts';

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

/** "Kid accepted Efreet’s suggestion: “You open the lamp.”" */
export function captioned(moment: Captioned): string {
  const caption = captionOf(moment);
  return moment.words ? `${caption}: ${t('“{words}”', { words: sentence(moment.words) })}` : `${caption}.`;
}

function contestText({ names, words, winners: won, losers: lost = 0, attempts = [], means = [] }: Moment): string {
  const [winners, losers] = [names.slice(0, won), names.slice(won, (won ?? 0) + lost)];
  const result =
    won === undefined
      ? t('{names} have yet to settle it.', { names })
      : won === 0
        ? t('{sides}, and nobody lost.', { sides: listed(names) })
        : losers.length === 0
          ? t('{name} prevailed{n, plural, =0 {} other {, thanks to {means}}}.', {
              name: names[0],
              n: means.length,
              means,
            })
          : means.length > 0
            ? t('{winners} beat {losers}, thanks to {means}.', { winners, losers, means })
            : t('{winners} beat {losers}.', { winners, losers });
  const declared = attempts.flatMap((text, at) =>
    text ? t('{name} declared: “{text}”', { name: names[at], text: sentence(text) }) : [],
  );
  return [words && (/[.!?…]$/.test(words) ? words : `${words}:`), ...declared, result].filter(Boolean).join(' ');
}

function changeText({ names: [name], was, words }: Moment): string {
  if (was && words) return t('{name}’s “{was}” became “{trait}”.', { name, was, trait: words });
  return words
    ? t('{name} gained “{trait}”.', { name, trait: words })
    : t('{name} lost “{trait}”.', { name, trait: was });
}

export function sentenceOf(moment: Moment): string {
  const { kind, names, words, harm } = moment;
  const [name = ''] = names;
  switch (kind) {
    case 'conflict':
    case 'auction':
      return contestText(moment);
    case 'accepted':
      return captioned(moment);
    case 'refused':
      return `${captioned(moment)} ${t('{name} took {harm} harm.', { name: names[1], harm })}`;
    case 'trait':
      return changeText(moment);
    case 'sacrificed':
      return t('{name} gave up “{text}”.', { name, text: words });
    case 'spared':
      return '';
    case 'mark':
      return t('{name} was left with “{text}”.', { name, text: markText(words) });
    case 'epilogue':
      return sentence(words.includes(name) ? words : t('As for {name}: {text}', { name, text: words }));
    case 'scene':
      return `— ${words} —`;
    case 'reveal':
      return [name, words].filter(Boolean).join(': ');
    case 'twist':
      return `${t('And then, a twist.')} ${sentence(translate(words))}`;
    default:
      return sentence(words);
  }
}

export const markText = (text: string): string => (text === WOUNDED ? translate(text) : text);

/** What was told, and each conflict with all that came of it. An edit to a sheet is no part of the telling. */
export function passagesOf(moments: readonly Moment[]): { moment: Moment; text: string }[] {
  const after = new Map<string, string[]>();
  for (const moment of moments)
    if (moment.of) after.set(moment.of, [...(after.get(moment.of) ?? []), sentenceOf(moment)]);
  return moments
    .filter(({ of, kind }) => !of && kind !== 'trait')
    .map((moment) => ({
      moment,
      text: [sentenceOf(moment), ...(after.get(moment.id) ?? [])].filter(Boolean).join(' '),
    }));
}
