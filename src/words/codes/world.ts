export const world = {
  'kind.note.write': 'a note',
  'kind.note.edit': 'an edit to a note',
  'kind.ending.answer': 'an answer to the questions',
  'kind.house.write': 'a house rule',
  'kind.playtest.set': 'turning playtesting on or off',
  'kind.page.write': 'words on a page',
  'kind.page.name': 'a change to a page’s other names',
  'kind.page.unlink': 'dismissing a link',
  'kind.page.link': 'a choice of whether a name links',
  'kind.pages.add': 'adding pages',
  'house.empty': 'Write the rule first.',
  'note.empty': 'Write something in the note first.',
  'notice.noteRival':
    'The note “{title}” was edited {phones, select, one {twice} other {on two phones}}. The later edit shows; the other can be restored.',
  'notice.pageRival':
    'A page was written {phones, select, one {twice} other {on two phones}}. The later words show; the others can be restored.',
  'card.otherGame': 'That card is for another game.',
  'card.nothingNew': '{name} is at this table already, and the card has nothing new.',
};
