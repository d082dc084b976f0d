export const convention = {
  'kind.convention.send': 'sending out a table',
  'kind.convention.giveup': 'giving up a table',
  'kind.convention.origin': 'coming from a world',
  'kind.convention.run': 'taking on the table',
  'kind.convention.hall': 'a choice about the hall display',
};
