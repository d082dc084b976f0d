import type { Look } from '../../table/faces/face.ts';

const DECK_LOOKS = new Map<string, Look>([
  ['deck:hearth', { colour: 'olive', emblem: 'oak-leaf' }],
  ['deck:lanterns', { colour: 'violet', emblem: 'lantern' }],
  ['deck:salt', { colour: 'teal', emblem: 'galleon' }],
  ['deck:ashes', { colour: 'red', emblem: 'flame' }],
  ['deck:rust', { colour: 'indigo', emblem: 'ringed-planet' }],
  ['deck:sirens', { colour: 'slate', emblem: 'fedora' }],
]);
const OWN_TABLE: Look = { colour: 'ochre', emblem: 'quill-ink' };

export const deckLook = (table: string): Look => DECK_LOOKS.get(table) ?? OWN_TABLE;
