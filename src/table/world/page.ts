import type { Id } from '../../log/ids.ts';
import { defaultLook, type Look, lookOf } from '../faces/face.ts';
import type { NoteText, Session, TableState } from '../state.ts';
import type { PAGE_KINDS } from '../story/moment.ts';
import { firstWords } from './unmarked.ts';

export type When = Pick<Session, 'id' | 'number' | 'from'>;

/** A moment, as one character's page keeps it. */
export interface PageMoment {
  /** The event, which also stands for its words when a link in them is dismissed. */
  id: Id;
  kind: (typeof PAGE_KINDS)[number];
  when?: When;
  words: string;
  /** The trait that `words` took the place of. Either may be empty. */
  was?: string;
  /** The winner, and then the losers. */
  names?: string[];
  /** The character on the other side. */
  other?: Id;
}

/** A named character, or a note. Plain JSON, with no sentence of the app's. */
export interface Page {
  id: Id;
  topic: NoteText['topic'];
  /** `jotting` is a note with no title. Its name is its first words, and nothing links to it. */
  form: 'character' | 'note' | 'jotting';
  name: string;
  aliases: string[];
  /** Those of its names that link only in double brackets. */
  neverLinked?: string[];
  words: string;
  /** Who they were in the draw, and what they strive for. */
  part: string;
  aim: string;
  traits: string[];
  players: string[];
  /** These three are oldest first. */
  sessions: When[];
  met: Id[];
  story: PageMoment[];
}

export const isSaid = ({ kind }: PageMoment): boolean => kind !== 'trait' && kind !== 'epilogue';

/** One line on who or what this is, in people's own words. It may be empty. */
export function gistOf({ form, words, story, part, aim, traits }: Page): string {
  if (form === 'jotting') return '';
  const epilogue = story.findLast(({ kind }) => kind === 'epilogue')?.words;
  const said = story.findLast((beat) => isSaid(beat) && beat.words)?.words;
  const latest = epilogue || aim || (said && `“${said}”`) || traits.join(', ');
  const letters = [...firstWords(words || [part, latest].filter(Boolean).join('. '))];
  return letters.length > 140 ? `${letters.slice(0, 140).join('').replace(/ \S*$/, '')}…` : letters.join('');
}

const TOKENS = { person: 'hood', place: 'castle', thing: 'key', lore: 'book' };

/** The emblems know people's words, so those of places are put into theirs. */
const LANDMARKS: [RegExp, string][] = [
  [/\b(ford|river|lake|sea|bay|marsh|well|falls)\b|(kahlaamo|joki|järvi|meri|lahti|kaivo|koski)\b/i, 'wave'],
  [/\b(woods?|forest|grove|orchard|garden)\b|(metsä|lehto|puutarha)(?!\p{L})/iu, 'forest'],
  [/\b(mountains?|hills?|pass|cave|mine|valley)\b|(vuori|vuoret|luola|kaivos|laakso)\b/i, 'mountain'],
  [/\b(inn|tavern|saloon)\b|(majatalo|kapakka|krouvi)\b/i, 'tavern'],
  [/\b(port|harbou?r|docks?|island|isle)\b|(satama|saari)\b/i, 'anchor'],
];

export function pageLook(state: TableState, { id, form, name, topic }: Page): Look {
  if (form === 'character') return lookOf(state, id);
  const landmark = (topic === 'place' && LANDMARKS.find(([words]) => words.test(name))?.[1]) || '';
  return defaultLook(id, form === 'note' ? [landmark, name, TOKENS[topic]] : ['quill']);
}
