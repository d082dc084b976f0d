export const app = {
  // index.html shows these three by their codes, before any script has come.
  'app.arriving': 'The app is still arriving',
  'app.arriving.cut': 'The network has dropped. It goes on by itself as soon as that is back.',
  'app.too-old':
    'This browser is too old for Brass Mirror, which needs iOS or Safari 16.4, Chrome 117 or Firefox 125. Update it, or play with no phone: someone at the table can add you.',
  'app.not-arrived': 'The table has not reached this phone yet.',
  'app.other-not-arrived': 'That table has not reached this phone yet.',
  'app.loading': 'The table is still loading. Try again in a moment.',
  'app.no-room':
    'That would add {needed, plural, one {# event} other {# events}}, and this table has room for {room, number}. Nothing was copied.',
  'file.change-too-large': 'One change of “{name}” is larger than a file may be.',
  'file.oracle-too-large': 'One of your oracles is larger than a file may be.',
};
