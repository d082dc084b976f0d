import { strToU8, zipSync } from 'fflate';
import type { VNode } from 'preact';
import { pageLook } from '../../table/world/page.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { saveFile } from '../kit/save-file.ts';
import { tableName } from '../kit/table-name.ts';
import { usePublish } from '../publish/use-publish.tsx';
import { type Book, bookOf, contentsOf, editContents } from './book.ts';
import { bookHtml } from './book-html.ts';
import { bookStyle } from './book-style.ts';
import { pageCount, sessionCount } from './captions.ts';
import { worldMarkdown } from './markdown.ts';
import { PageFace } from './parts.tsx';
import { useWorld } from './use-world.ts';
import { legalName, vaultOf } from './vault.ts';

export function TakeHome(): VNode {
  const { game, state } = useTable();
  const world = useWorld();
  const { namesPlayers, toggle, publish, sheet } = usePublish();
  const pages = world?.pages ?? [];
  const sessions = Object.keys(state.sessions).length;
  const barred = world
    ? pages.length === 0 && t('The world is still empty. Make a character, or write a note.')
    : t('The pages are still being gathered.');

  const takeHome = (save: (book: Book) => unknown) => (): void => {
    const contents = contentsOf(state, game.rules, namesPlayers);
    publish(
      (edit) => editContents(contents, edit),
      (edited) => save(bookOf(edited, state)),
    );
  };
  const saveBook = takeHome(async (book) => {
    const css = await bookStyle();
    const html = bookHtml(book, { css, outlines: outlines.value, lookOf: (page) => pageLook(state, page) });
    saveFile(legalName(book.title), 'html', html, 'text/html');
  });
  const saveFolder = takeHome((book) => {
    const folder = legalName(book.title);
    const files = Object.entries(vaultOf(book)).map(([path, text]) => [`${folder}/${path}`, strToU8(text)]);
    saveFile(folder, 'zip', zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>, 'application/zip');
  });
  const saveNotes = (): void =>
    publish(
      (edit) => [edit(tableName(state.name)), worldMarkdown(state, edit)] as const,
      ([name, text]) => saveFile(t('{name} notes', { name }), 'md', text, 'text/markdown'),
    );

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
      {toggle}
      <Panel title={t('For Obsidian')} quiet>
        <p>
          {t('The same pages as a folder of Markdown, with links and other names. Unzip it, and open it as a vault.')}
        </p>
        <Button icon="file" barred={barred} onClick={saveFolder}>
          {t('Save the folder')}
        </Button>
      </Panel>
      <Button look="quiet" onClick={saveNotes}>
        {t('Export the notes as Markdown')}
      </Button>
      {sheet}
    </Screen>
  );
}
