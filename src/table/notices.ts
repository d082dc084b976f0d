import * as v from 'valibot';
import type { Action } from './gate.ts';
import { defineKind } from './kind.ts';
import type { Notice, TableState } from './state.ts';

const withoutPhones = (text: string): string =>
  text.replace('on two phones', 'twice').replace(/ on (one phone|another( phone)?)\b/g, '');

/** The key comes from the cause, so that every phone raises the same notice, once. */
export function notify(state: TableState, notice: Notice): void {
  if (state.dismissed[notice.key]) return;
  // One phone can double a thing too, by merging two characters.
  const isAlone = Object.keys(state.phones).length < 2;
  state.notices[notice.key] = isAlone ? { ...notice, text: withoutPhones(notice.text) } : notice;
}

export const NoticeDismissed = defineKind({
  type: 'notice.dismiss',
  label: 'dismissing a notice',
  schema: v.object({ key: v.pipe(v.string(), v.regex(/^[a-z]+ .{1,200}$/)) }),
  permanent: true,
  evenWhenFull: true,
  apply(state: TableState, { key }): void {
    state.dismissed[key] = true;
    delete state.notices[key];
  },
});

/** A key is a word, a space, and the ids that it is about. */
export const dismiss =
  (key: string): Action<TableState> =>
  () => [NoticeDismissed.draft({ key })];
