import { gistOf, isSaid, type Page } from '../../table/world/page.ts';
import { captioned } from '../story/sentences.ts';

/** A few lines of a character's story, the most telling first, for someone who has never met them. */
export function linesOfStory(page: Page): string[] {
  const told = gistOf({ ...page, aim: '', part: '', traits: [] });
  const deeds = page.story.filter(isSaid).map((moment) => {
    const words = gistOf({ ...page, words: moment.words, story: [], aim: '', part: '', traits: [] });
    return captioned({ ...moment, words });
  });
  return [told, ...deeds.slice(-2).reverse()].filter(Boolean);
}
