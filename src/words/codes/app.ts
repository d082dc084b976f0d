export const app = {
  'app.not-arrived': 'The table has not reached this phone yet.',
  'app.other-not-arrived': 'That table has not reached this phone yet.',
  'app.loading': 'The table is still loading. Try again in a moment.',
  'app.no-room':
    'That would add {needed, plural, one {# event} other {# events}}, and this table has room for {room, number}. Nothing was copied.',
  'file.change-too-large': 'One change of “{name}” is larger than a file may be.',
  'file.oracle-too-large': 'One of your oracles is larger than a file may be.',
};
