import { gistOf, isSaid, type Page } from '../../table/world/page.ts';
import { t } from '../../words/t.ts';
import { captionOf } from './captions.ts';

/** A few lines of a character's story, the most telling first, for someone who has never met them. */
export function linesOfStory(page: Page): string[] {
  const told = gistOf({ ...page, aim: '', part: '', traits: [] });
  const deeds = page.story.filter(isSaid).map((beat) => {
    const words = gistOf({ ...page, words: beat.words, story: [], aim: '', part: '', traits: [] });
    return words ? `${captionOf(beat)}: ${t('“{words}”', { words })}` : `${captionOf(beat)}.`;
  });
  return [told, ...deeds.slice(-2).reverse()].filter(Boolean);
}
