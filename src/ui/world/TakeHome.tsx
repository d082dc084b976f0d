import { strToU8, zipSync } from 'fflate';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageLook } from '../../table/world/page.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Toggle } from '../kit/choices.tsx';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { saveFile } from '../kit/save-file.ts';
import { tableName } from '../kit/table-name.ts';
import { type Book, bookOf, withoutPlayers } from './book.ts';
import { bookHtml } from './book-html.ts';
import { bookStyle } from './book-style.ts';
import { pageCount, sessionCount } from './captions.ts';
import { Export } from './Export.tsx';
import { worldMarkdown } from './markdown.ts';
import { PageFace } from './parts.tsx';
import { recapsOf } from './use-annals.ts';
import { useWorld } from './use-world.ts';
import { legalName, vaultOf } from './vault.ts';

export function TakeHome(): VNode {
  const { table, game, state } = useTable();
  const world = useWorld();
  const [hidesPlayers, setHidesPlayers] = useState(false);
  const pages = world?.pages ?? [];
  const sessions = Object.keys(state.sessions).length;
  const barred = world
    ? pages.length === 0 && t('The world is still empty. Make a character, or write a note.')
    : t('The pages are still being gathered.');

  const book = async (): Promise<Book> => {
    const recaps = await recapsOf(state, game, !hidesPlayers);
    const list = (game.rules.list?.(state) ?? []).map((entry) => ({ ...entry, name: nameOf(state, entry.character) }));
    const contents = { title: tableName(state.name), pages, recaps, list };
    return bookOf(hidesPlayers ? withoutPlayers(contents, table.log?.standing ?? []) : contents, state);
  };
  const saveBook = async (): Promise<void> => {
    const [bound, css] = await Promise.all([book(), bookStyle()]);
    const html = bookHtml(bound, { css, outlines: outlines.value, lookOf: (page) => pageLook(state, page) });
    saveFile(legalName(bound.title), 'html', html, 'text/html');
  };
  const saveFolder = async (): Promise<void> => {
    const bound = await book();
    const folder = legalName(bound.title);
    const files = Object.entries(vaultOf(bound)).map(([path, text]) => [`${folder}/${path}`, strToU8(text)]);
    saveFile(folder, 'zip', zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>, 'application/zip');
  };

  const dock = (
    <Button look="primary" icon="book" barred={barred} onClick={saveBook}>
      {t('Save the book')}
    </Button>
  );
  return (
    <Screen title={t('Take it home')} back dock={dock}>
      <Panel tone="framed">
        <div class="cover">
          <p class="eyebrow">{t('The book of')}</p>
          <h2 dir="auto">{tableName(state.name)}</h2>
          <div>
            {pages
              .toSorted((a, b) => b.story.length - a.story.length)
              .slice(0, 5)
              .map((page) => (
                <PageFace key={page.id} page={page} />
              ))}
          </div>
          <p class="soft">
            {sessionCount(sessions)} · {pageCount(pages.length)}
          </p>
        </div>
      </Panel>
      <p>
        {t(
          'One file with every page and recap, linked. Read it on any phone, print it or put it on the web. It holds no key, so it lets nobody into the table.',
        )}
      </p>
      <Toggle label={t('Leave out players’ names')} checked={hidesPlayers} onChange={setHidesPlayers} />
      <Panel title={t('For Obsidian')} quiet>
        <p>
          {t('The same pages as a folder of Markdown, with links and other names. Unzip it, and open it as a vault.')}
        </p>
        <Button icon="file" barred={barred} onClick={saveFolder}>
          {t('Save the folder')}
        </Button>
      </Panel>
      {!hidesPlayers && <Export what="notes" write={() => worldMarkdown(state)} />}
    </Screen>
  );
}
