import type { VNode } from 'preact';
import { speakIn } from '../../app/release/download.ts';
import { languages, phonesLanguage } from '../../app/release/listing.ts';
import { language, t } from '../../words/t.ts';
import { recall, remember } from './remembered.ts';

const nameOf = (tag: string): string =>
  (new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag).replace(/^./, (first) =>
    first.toLocaleUpperCase(tag),
  );

/** The one that was chosen here, or else the phone's. */
export function startLanguage(): void {
  const follow = (): void => {
    const chosen = recall('language', '');
    if (languages.length > 0) void speakIn(languages.includes(chosen) ? chosen : phonesLanguage());
  };
  follow();
  addEventListener('languagechange', follow);
}

/** Each language under its own name, so that it can be found from one that the reader does not know. */
export function LanguageChoice(): VNode {
  const choose = (tag: string): void => {
    remember('language', tag);
    void speakIn(tag);
  };
  return (
    <fieldset class="chips languages" aria-label={t('Language')}>
      {languages.map((tag) => (
        <button
          key={tag}
          type="button"
          class="chip"
          lang={tag}
          aria-pressed={tag === language.value}
          onClick={() => choose(tag)}
        >
          {nameOf(tag)}
        </button>
      ))}
      {language.value !== 'en' && (
        <small>{t('This translation was written by a language model, and no native speaker has reviewed it.')}</small>
      )}
    </fieldset>
  );
}
