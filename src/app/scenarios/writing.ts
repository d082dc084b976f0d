// A scenario is written once. A GM's notes are made from the same words that the app plays by.

import type { D0Scene, D0Script } from '../../games/d0/alone/script.ts';
import type { Bargain, FantasyScene, FantasyScript } from '../../games/fantasy/alone/script.ts';
import { SACRIFICE, TOO_MUCH_HARM } from '../../table/alone/advice.ts';
import { type Result, type ScriptedScene, sceneAfter } from '../../table/alone/script.ts';
import { idOf, type Prepared, type Scenario } from '../../table/scenario/scenario.ts';
import { partLine } from '../../table/stage/one-line.ts';
import { t } from '../../words/t.ts';

type Unnoted<S> = Omit<S, 'notes'>;

interface Written<S> extends Pick<Scenario, 'title' | 'pitch' | 'situation' | 'ready' | 'others' | 'handouts'> {
  /** Its id comes from this, so it never changes. */
  key: string;
  /** What is really going on. */
  truth: string;
  scenes: Unnoted<S>[];
}

/** The name is the same in every language, since the character's id comes from it. */
export const person = (name: string, emblem: string, traits: string, notes = '', secret?: string): Prepared => ({
  line: `${name}: ${traits}`,
  emblem,
  notes,
  secrets: secret ? [{ kind: 'trait', text: secret }] : [],
});

type Part = string | undefined;
const paragraphs = (...parts: Part[]): string => parts.filter(Boolean).join('\n\n');
/** In Markdown, with its words up to the first colon in bold. */
const led = (part: Part): Part => part?.replace(/^(- )?([^:\n“]+:)/, '$1**$2**');
const sentences = (...parts: Part[]): string => parts.filter(Boolean).join(' ');

function noted<S extends ScriptedScene>(
  game: string,
  { key, truth, scenes, ...rest }: Written<S>,
  advice: string,
  notesOn: (scene: Unnoted<S>, tell: (result: Result) => string) => Part[],
): Omit<Scenario, 'scenes'> & { scenes: (Unnoted<S> & { notes: string })[] } {
  const { line = '', secrets: [secret] = [] } = rest.others.at(-1) ?? {};
  const notesOf = (scene: Unnoted<S>): string => {
    const tell = (result: Result): string => {
      const { text, tells, epilogue } = result;
      const next = sceneAfter(scenes, scene, result)?.name;
      const aside = sentences(
        tells &&
          secret &&
          t('They now know the secret of {name}: {secret}.', { name: partLine(line)[0], secret: secret.text }),
        next && t('Next scene: {next}.', { next }),
        epilogue && t('Save for the end: “{epilogue}”', { epilogue }),
      );
      return sentences(text, aside && `*${aside}*`);
    };
    const { say, stake } = scene;
    return paragraphs(
      ...[t('Read aloud: {say}', { say }), t('At stake: {stake}', { stake }), ...notesOn(scene, tell)].map(led),
    );
  };
  const shape = t(
    'Play the first scene, one of the two in the middle, and the last. In each, read the opening, ask everyone what they do, and let them talk until someone will not give way. The words are written to one character: say them to whoever is in front. A better idea from the table beats anything here.',
  );
  return {
    ...rest,
    id: idOf('built-in', key),
    game,
    draw: [],
    notes: paragraphs(truth, shape, t('Give out the handout before the first scene. It hints at the secret.'), advice),
    scenes: scenes.map((scene) => ({ ...scene, notes: notesOf(scene) })),
  };
}

export function fantasyScript({ out, ...written }: Written<FantasyScene> & { out: string }): FantasyScript {
  const advice = paragraphs(
    t(
      'Then start a conflict. Claim the opponent’s first trait, and one more whenever you fall behind. Every character’s second trait is a weakness: turn theirs against them, and let them find yours. Spring the secret when the last conflict is going badly for you.',
    ),
    t('If harm puts everyone out: “{out}”', { out }),
  );
  const script = noted<FantasyScene>('fantasy', written, advice, ({ offer, fair, bold }, tell) => {
    const answers = ({ gains, accepted, refused }: Bargain): Part[] =>
      [
        sentences(
          t('Accepted: {result}', { result: tell(accepted) }),
          gains && `*${t('New trait: {gains}.', { gains })}*`,
        ),
        refused && t('Refused: {result}', { result: tell(refused) }),
      ].map((answer) => answer && `- ${answer}`);
    return [
      t('If you win, offer: “{words}”', { words: offer.words }),
      ...answers(offer),
      t('If they win, accept anything as kind as: “{words}”', { words: fair.words }),
      ...answers(fair),
      t('Below {harm} harm, refuse anything as hard as: “{words}”', { harm: TOO_MUCH_HARM, words: bold.words }),
      ...answers(bold),
    ];
  });
  return { ...script, out };
}

export function d0Script({ genre, ...written }: Written<D0Scene> & Pick<D0Script, 'genre'>): D0Script {
  const advice = t(
    'Then start an auction. Bid the opponent’s first two traits, and one more whenever you fall behind. Announce the winner, and end the frame before the next scene. Bid the secret last, unless they have learnt it. The players win if any one of them outbids you, so with three or more, let them choose who steps up.',
  );
  const script = noted<D0Scene>('d0', written, advice, ({ kind, attempt, sacrifice, won, paid, lost }, tell) => [
    t('The opponent declares: {attempt}', { attempt }),
    kind === 'talk'
      ? t('This is settled by talk. Strike out traits that work only on things.')
      : t('Talk is no use here. Strike out traits that work only on people.'),
    t('If they are losing, offer a sacrifice worth ×{least} to ×{most}: “{words}”', {
      least: 2 ** SACRIFICE.least,
      most: 2 ** SACRIFICE.most,
      words: sacrifice.words,
    }),
    t('They win: {result}', { result: tell(won) }),
    t('They win by the sacrifice: {result}', { result: tell(paid) }),
    t('They lose: {result} Consequence: {mark}.', { result: tell(lost), mark: lost.mark }),
  ]);
  return { ...script, genre };
}
