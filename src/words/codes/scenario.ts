export const scenario = {
  'scenario.none':
    'That is not a scenario. One has a heading for each of its parts, such as “## Players”, “## GM” or “## Scenes”.',
  'scenario.newer': 'That scenario is from a newer release. Update this app, then open it again.',
  'scenario.too-large':
    'A scenario can have {size} MB in all, and {letters, number} characters on {lines, number} lines.',
  'scenario.invalid': '“{text}”: {reason}',
  'scenario.front-matter': 'The lines between the two “---” at the top could not be read, and are in your notes.',
  'scenario.game': '“{game}” is neither Persistent Fantasy nor d0, so it is offered for both.',
  'scenario.unknown': '“{text}” was not understood, and is in your notes.',
  'scenario.twice': '“{name}” is there twice. The second is in your notes.',
  'scenario.same-name': 'The scenario has “{name}” already. Give this one another name.',
  'scenario.picture':
    'The picture “{name}” is not inside the file as a JPEG, PNG, WebP or GIF. Add it here afterwards.',
  'scenario.pictures': '“{name}” can have one picture, and has its first.',
};
