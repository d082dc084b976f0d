import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { lookOf } from '../../table/faces/face.ts';
import { allTies, thinned } from '../../table/story/ties.ts';
import { language, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { webHtml } from './web-html.ts';
import './ties.css';

/** As many as can be read across a room. */
const MOST = 20;

/** The whole web, for a display. `isShown` leaves sessions out. Nothing until there is a tie. */
export function Web({ isShown }: { isShown?(stage: Id): boolean }): VNode | null {
  const { state, game } = useTable();
  const web = thinned(allTies(state, game.rules, isShown), MOST);
  const nameOf = (id: Id): string => state.characters[id]?.name.value ?? state.pages[id]?.past?.name ?? '';
  const faces = { nameOf, lookOf: (id: Id) => lookOf(state, id), outlines: outlines.value };
  const height = 260 + 15 * web.characters.length;
  const html = useMemo(
    () => webHtml(web, { width: Math.round(height * 1.4), height }, faces),
    [
      JSON.stringify([web, web.characters.map(nameOf), web.characters.map(faces.lookOf)]),
      faces.outlines,
      language.value,
    ],
  );
  return html ? <section class="whole-web" aria-label={t('Ties')} dangerouslySetInnerHTML={{ __html: html }} /> : null;
}
