// All that is ever stored of a page. The rest is derived when it is shown: see pages.ts.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, type Kind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, revise } from '../../log/versions.ts';
import { unpackPage } from '../snapshot/arrival.ts';
import { packedPage } from '../snapshot/snapshot.ts';
import type { PageEdits, TableState } from '../state.ts';

/** For events only. A page goes by the id of its character or note. */
function editsFor(state: TableState, page: Id): PageEdits {
  need(state.characters[page] ?? state.pages[page] ?? state.notes[page]);
  state.pages[page] ??= { words: null, names: [], unlinked: [] };
  return state.pages[page];
}

const onPage = ({ page }: { page: Id }): Id => page;

export const WordsAdded = defineKind({
  type: 'page.write',
  label: say('kind.page.write'),
  schema: v.object({ page: field.id, text: field.prose(field.LIMITS.note), replaces: field.list(field.id) }),
  scope: onPage,
  apply(state: TableState, { page, text, replaces }, { id }): void {
    const edits = editsFor(state, page);
    if (!edits.words) edits.words = firstVersion(id, text);
    else if (revise(edits.words, { version: id, value: text }, replaces)) {
      notify(state, {
        key: `rival ${id}`,
        text: say('notice.pageRival'),
        page: `world/page/${page}`,
      });
    }
  },
});

/** The later choice wins, for each name separately. */
export const PageNamed = defineKind({
  type: 'page.name',
  label: say('kind.page.name'),
  schema: v.object({ page: field.id, name: field.name, kept: v.boolean() }),
  scope: onPage,
  apply(state: TableState, { page, name, kept }): void {
    const edits = editsFor(state, page);
    edits.names = [...edits.names.filter((other) => plain(other.name) !== plain(name)), { name, kept }];
  },
});

/** `saw` is the passage in which the name is not this page. It can be undone without regard to this. */
export const LinkDismissed = defineKind({
  type: 'page.unlink',
  label: say('kind.page.unlink'),
  schema: v.object({ page: field.id, saw: field.id }),
  scope: onPage,
  effect: ({ page, saw }) => `unlink ${page} ${saw}`,
  apply(state: TableState, { page, saw }): void {
    const { unlinked } = editsFor(state, page);
    if (!unlinked.includes(saw)) unlinked.push(saw);
  },
});

/** Whether one of a page's names links to it. The later choice wins, for each name separately. */
export const LinkingChosen = defineKind({
  type: 'page.link',
  label: say('kind.page.link'),
  schema: v.object({ page: field.id, name: field.name, links: v.boolean() }),
  scope: onPage,
  apply(state: TableState, { page, name, links }): void {
    const edits = editsFor(state, page);
    const others = (edits.neverLinked ?? edits.past?.neverLinked ?? []).filter((other) => other !== name);
    edits.neverLinked = links ? others : [...others, name];
  },
});

/** Pages from files, or from one phone's private notes. One whose id is here already is left alone. */
export const PagesAdded = defineKind({
  type: 'pages.add',
  label: say('kind.pages.add'),
  /** `total` counts those of the whole action, which may take several events. */
  schema: v.object({ pages: field.list(packedPage), total: field.whole(1, field.LIMITS.events) }),
  scope: ({ pages }) => pages[0]?.page.id ?? '',
  introduces: ({ pages }) => pages.map(({ page }) => page.id),
  apply(state: TableState, { pages }): void {
    for (const page of pages) unpackPage(state, page);
  },
});

export const pageKinds: readonly Kind<TableState>[] = [WordsAdded, PageNamed, LinkDismissed, LinkingChosen, PagesAdded];

/** `replaces` is what the editor showed when it opened. */
export const addWords =
  (page: Id, text: string, replaces: Id[]): Action<TableState> =>
  () => [WordsAdded.create({ page, text, replaces })];

export const namePage =
  (page: Id, name: string, kept = true): Action<TableState> =>
  () => [PageNamed.create({ page, name, kept })];

export const dismissLink =
  (page: Id, passage: Id): Action<TableState> =>
  () => [LinkDismissed.create({ page, saw: passage })];

export const chooseLinking =
  (page: Id, name: string, links: boolean): Action<TableState> =>
  () => [LinkingChosen.create({ page, name, links })];
