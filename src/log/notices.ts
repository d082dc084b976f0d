import * as v from 'valibot';
import type { Action } from './gate.ts';
import { defineKind } from './kind.ts';
import { say } from './message.ts';
import type { LogState, Notice } from './state.ts';

/** The key comes from the cause, so that every phone raises the same notice, once. */
export function notify(state: LogState, notice: Notice, isOfMerge = false): void {
  if (state.dismissed[notice.key]) return;
  // One phone can double a thing too, by merging two characters.
  const phones = isOfMerge || Object.keys(state.phones).length < 2 ? 'one' : 'many';
  const { text } = notice;
  state.notices[notice.key] = { ...notice, text: { ...text, args: { ...text.args, phones } } };
}

export const NoticeDismissed = defineKind({
  type: 'notice.dismiss',
  label: say('kind.notice.dismiss'),
  schema: v.object({ key: v.pipe(v.string(), v.regex(/^[a-z]+ .{1,200}$/)) }),
  permanent: true,
  evenWhenFull: true,
  apply(state: LogState, { key }): void {
    state.dismissed[key] = true;
    delete state.notices[key];
  },
});

/** A key is a word, a space, and the ids that it is about. */
export const dismiss =
  (key: string): Action<LogState> =>
  () => [NoticeDismissed.create({ key })];
