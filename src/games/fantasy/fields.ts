import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { coded, say } from '../../log/message.ts';

export const MAX_TRAIT = 99;
export const MAX_SIDES = 26;

export const traitName: v.GenericSchema<string> = field.required(say('trait.unnamed'));
export const bonusName: v.GenericSchema<string> = v.pipe(field.required(say('bonus.unnamed')), field.text(60));
export const traitValue: v.GenericSchema<number> = field.whole(1, MAX_TRAIT);
export const traitText = v.object({ name: traitName, value: traitValue, removed: v.boolean() });
export const change = v.object({ trait: field.effect, ...traitText.entries });
export const side: v.GenericSchema<number> = field.whole(0, MAX_SIDES - 1);
export const face: v.GenericSchema<number> = v.picklist<number[], string>([1, 2, 3, 4, 5, 6], coded(say('claim.face')));
export const diceCount: v.GenericSchema<number> = field.whole(0, field.LIMITS.dice);
