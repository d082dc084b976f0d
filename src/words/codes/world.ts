export const world = {
  'kind.note.write': 'a note',
  'kind.note.edit': 'an edit to a note',
  'kind.ending.answer': 'an answer to the questions',
  'kind.house.write': 'a house rule',
  'kind.page.carry': 'pages from an earlier table',
  'kind.page.write': 'words on a page',
  'kind.page.name': 'a change to a page’s other names',
  'kind.page.unlink': 'dismissing a link',
};
