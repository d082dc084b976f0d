import { paced } from '../../src/ui/publish/pace.ts';
import { bookOf, contentsOf, editContents } from '../../src/ui/world/book.ts';
import { bookHtml } from '../../src/ui/world/book-html.ts';
import { vaultOf } from '../../src/ui/world/vault.ts';
import { rulesOf } from '../campaign/support.ts';

/** The book and the folder, as Take it home makes them. */
export async function takeHome(phone, namesPlayers = true, edit = String, read = async () => null) {
  const [{ state }, pace] = [phone, paced()];
  const contents = await editContents(await contentsOf(state, rulesOf(phone), namesPlayers), edit, pace);
  const book = await bookOf(contents, state, pace, read);
  return { html: await bookHtml(book, { css: '', outlines: {} }, pace), vault: await vaultOf(book, pace) };
}
