import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { lookOf } from '../../table/faces/face.ts';
import type { Thinned } from '../../table/story/ties.ts';
import { language, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { webHtml } from './web-html.ts';
import './ties.css';

/** The whole web, for a display. Nothing until there is a tie. */
export function Web({ web }: { web: Thinned }): VNode | null {
  const { state } = useTable();
  const nameOf = (id: Id): string => state.characters[id]?.name.value ?? state.pages[id]?.past?.name ?? '';
  const faces = { nameOf, lookOf: (id: Id) => lookOf(state, id), outlines: outlines.value };
  const height = 260 + 17 * web.characters.length;
  const html = useMemo(
    () => webHtml(web, { width: Math.round(height * 1.35), height }, faces),
    [
      JSON.stringify([web, web.characters.map(nameOf), web.characters.map(faces.lookOf)]),
      faces.outlines,
      language.value,
    ],
  );
  return html ? <section class="whole-web" aria-label={t('Ties')} dangerouslySetInnerHTML={{ __html: html }} /> : null;
}
