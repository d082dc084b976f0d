import type { Character } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { markText } from '../../story/sentences.ts';

/** The marks that a character still bears. A sacrifice says that it is one, since it may be called after a trait. */
export const markNames = ({ marks }: Character): string[] =>
  marks.flatMap(({ kind, text, mended }) =>
    mended ? [] : kind === 'sacrifice' ? t('{text} (sacrificed)', { text }) : markText(text),
  );
