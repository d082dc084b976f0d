import { readSheet } from '../../src/games/d0/sheet-text.ts';
import { emptyD0 } from '../../src/games/d0/state.ts';
import { readPaperList } from '../../src/games/fantasy/list/paper.ts';
import { withoutMarkup } from '../../src/table/markdown.ts';

export const typedAnswers = {
  'paper-list': ({ text }) =>
    readPaperList(text).map(({ character, player, crossed }) => ({ character, player, crossed })),
  sheet({ text }) {
    const { name, traits } = readSheet(withoutMarkup(text), emptyD0().columns);
    return {
      name,
      traits: traits.map((trait) => ({ name: trait.name, attributes: trait.attributes.map((each) => each.text) })),
    };
  },
};
