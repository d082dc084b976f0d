export const character = {
  'kind.character.make': 'a new character',
  'kind.character.write': 'an edit to a sheet',
  'kind.character.hand': 'handing over a character',
  'kind.character.retire': 'a retirement',
  'character.gone': 'That character is gone.',
  'character.invalid': 'That cannot go on a sheet.',
  'character.unknown': 'Someone',
  'character.opponent': 'Opponent{number}',
  'character.unnamed': '{player}’s character',
  'notice.character.rival':
    '{name}’s {part, select, name {name} aim {aim} other {“{trait}”}} was edited {phones, select, one {twice} other {on two phones}}. The later edit shows; the other can be restored.',
  'notice.character.retired':
    '{name} was {phones, select, one {retired and played} other {retired on one phone and played on another}}. All that happened stands, and they can be brought back.',
  'kind.snapshot.arrive': 'bringing a character',
};
