import * as v from 'valibot';
import type { Action } from '../../log/gate.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { ROUNDINGS } from './rules/claiming.ts';
import { CONDITIONS } from './rules/listing.ts';
import type { FantasyState, Options } from './state.ts';

/** Claims and closes record what the options gave them, so a change never reaches back. */
export const OptionsSet = defineKind({
  type: 'options.set',
  label: say('kind.options.set'),
  schema: v.object({
    condition: v.exactOptional(v.picklist(CONDITIONS)),
    rounding: v.exactOptional(v.picklist(ROUNDINGS)),
  }),
  homeOnly: true,
  apply(state: FantasyState, options): void {
    Object.assign(state.options, options);
  },
});

export const setOptions =
  (options: Partial<Options>): Action<FantasyState> =>
  () => [OptionsSet.create(options)];
