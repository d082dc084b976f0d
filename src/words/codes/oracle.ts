export const oracle = {
  'kind.stage.twist': 'a twist',
  'kind.oracle.share': 'a change to the shared decks',
  'kind.oracle.weigh': 'a change to the oracle',
  'notice.oracle.rival':
    'The deck “{name}” was changed {phones, select, one {twice} other {on two phones}}. The later change shows; the other can be restored.',
  'oracle.empty': 'The oracle needs something to draw from. Add another deck first.',
  'oracle.tooLarge': 'That is over the limit of 2 MB for sharing. It still works from your own library.',
  'oracle.spent': 'The oracle has nothing more to draw. Add a deck to it.',
};
