import type { Catalogue } from '../../words/catalogue.ts';

/** What scripts/release.ts writes into the page. The dev server lists nothing. */
interface Listing {
  parts?: Record<string, string[]>;
  /** For each language, the first screen's words, and the file that has each other part's. */
  words?: Record<string, { first: Catalogue; files: Record<string, string> }>;
}

export const { parts = {}, words = {} }: Listing = JSON.parse(
  globalThis.document?.getElementById('release')?.textContent ?? '{}',
);

export const languages: string[] = Object.keys(words);

/** The first of the phone's languages that the app has. */
export const phonesLanguage = (): string =>
  navigator.languages.flatMap((tag) => [tag, tag.split('-')[0] ?? '']).find((tag) => tag in words) ?? 'en';
