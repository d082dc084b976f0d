import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { saveFile } from '../kit/save-file.ts';
import { tableName } from '../kit/table-name.ts';
import type { Pace } from '../publish/pace.ts';
import { usePublish } from '../publish/use-publish.tsx';
import { type Book, bookOf, type Contents, contentsOf, editContents } from './book.ts';
import { bookHtml } from './book-html.ts';
import { bookStyle } from './book-style.ts';
import { pageCount, sessionCount } from './captions.ts';
import { worldMarkdown } from './markdown.ts';
import { PageFace } from './parts.tsx';
import { useWorld } from './use-world.ts';
import { legalName, vaultOf } from './vault.ts';
import { zipOf } from './zip.ts';

export function TakeHome(): VNode {
  const { table, game, state } = useTable();
  const world = useWorld();
  const { namesPlayers, toggle, publish, sheet, bar } = usePublish();
  const pages = world?.pages ?? [];
  const sessions = Object.keys(state.sessions).length;
  const barred = world
    ? pages.length === 0 && t('The world is still empty. Make a character, or write a note.')
    : t('The pages are still being gathered.');

  const takeHome = (save: (book: Book, pace: Pace) => unknown) => (): void => {
    let contents: Promise<Contents>;
    publish(
      async (edit, pace) => {
        contents ??= contentsOf(state, game.rules, namesPlayers);
        return editContents(await contents, edit, pace);
      },
      async (edited, pace) => save(await bookOf(edited, state, pace, (hash) => table.pictures.read(hash)), pace),
    );
  };
  const saveBook = takeHome(async (book, pace) => {
    const html = await bookHtml(book, { css: await bookStyle(), outlines: outlines.value }, pace);
    saveFile(legalName(book.title), 'html', html, 'text/html');
  });
  const saveFolder = takeHome(async (book, pace) => {
    const folder = legalName(book.title);
    saveFile(folder, 'zip', await zipOf(folder, await vaultOf(book, pace), pace), 'application/zip');
  });
  const saveNotes = (): void =>
    publish(
      (edit) => [edit(tableName(state.name)), worldMarkdown(state, edit)] as const,
      ([name, text]) => saveFile(t('{name} notes', { name }), 'md', text, 'text/markdown'),
    );

  const dock = (
    <>
      {bar}
      <Button look="primary" icon="book" barred={barred} onClick={saveBook}>
        {t('Save the book')}
      </Button>
    </>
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
