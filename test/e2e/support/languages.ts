// A pseudo-language, a third longer than English and with no plain letter, so that text left out of it shows.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMessages } from '../../../scripts/words/messages.ts';
import { NAMES } from '../../../src/oracle/names.ts';

export const PSEUDO = 'en-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ';

/** Each word grows, as a longer language's would. Tags stay. */
const pseudoText = (text) =>
  text.replace(/<\/?\w+>|([a-z]+)/gi, (found, word) => {
    if (!word) return found;
    const longer = word + word.slice(1, 1 + Math.round(word.length * 0.4)).toLowerCase();
    return [...longer].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join('');
  });

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function pseudo(message) {
  if (typeof message === 'string') return pseudoText(message);
  if (!Array.isArray(message)) return message;
  return message.map((token) => {
    if (typeof token === 'string') return pseudoText(token);
    const [name, type, cases] = token;
    return typeof cases === 'object' ? [name, type, mapValues(cases, pseudo)] : token;
  });
}

const pseudoCatalogue = ({ listed, named }) => ({ listed: listed.map(pseudo), named: mapValues(named, pseudo) });

/** Copies the production build to `root`, with the pseudo-language as one more of its languages. */
export function buildWithPseudo(root) {
  cpSync('dist', root, { recursive: true });
  const read = (file) => readFileSync(join(root, file), 'utf8');
  const page = read('index.html').replace(/(?<=id="release">).*?(?=<\/script>)/s, (json) => {
    const listing = JSON.parse(json);
    const first = pseudoCatalogue(listing.words.en.first);
    for (const { isStored, key, english } of readMessages().messages.values())
      if (isStored) first.named[key] = pseudoText(english);
    const files = mapValues(listing.words.en.files, (file) => {
      const copy = file.replace('words-en', `words-${PSEUDO}`);
      writeFileSync(join(root, copy), JSON.stringify(pseudoCatalogue(JSON.parse(read(file)))));
      return copy;
    });
    listing.words[PSEUDO] = { first, files };
    return JSON.stringify(listing).replaceAll('<', '\\u003c');
  });
  writeFileSync(join(root, 'index.html'), page);
}

/** As changing it in the phone's settings does. The screen that is showing stays. */
export const setPhonesLanguage = (page, tag) =>
  page.evaluate(async (wanted) => {
    Object.defineProperty(navigator, 'languages', { value: [wanted], configurable: true });
    dispatchEvent(new Event('languagechange'));
    do await new Promise(requestAnimationFrame);
    while (document.documentElement.lang !== wanted);
  }, tag);

const datesOf = (length) =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month, 1 + month).toLocaleDateString('en', { month: length, weekday: length }),
  );

/** Names, what `Intl` writes, and keys' own letters. */
const NOT_MESSAGES = `Brass Mirror Persistent Fantasy ${Object.values(NAMES)}
  and or am pm at min minute minutes ago ${datesOf('long')} ${datesOf('short')}`;

const wordsOf = (text) => text.toLowerCase().match(/(?<![\p{L}\d])[a-z]{2,}(?![\p{L}\d])/gu) ?? [];

/** Runs in the page: all that is read from it, by eye or by a screen reader. A toast was worded before the change: test/words checks those. */
function texts() {
  const found = [];
  for (const element of document.body.querySelectorAll(':not(script, noscript, code, textarea, [lang], .toast *)')) {
    if (!element.checkVisibility()) continue;
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data);
    found.push(
      own.join(' '),
      ...['aria-label', 'placeholder', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    );
  }
  return found.map((text) => text.replace(/\w+:\/\/\S+/g, ''));
}

/** Notes what is typed on the phones given to `watch`, so that `leftIn` can tell it from English that was left behind. */
export function englishFinder() {
  const known = new Set(wordsOf(NOT_MESSAGES));
  const allow = (text) => {
    for (const word of wordsOf(text)) known.add(word);
  };
  return {
    allow,
    async watch(page) {
      await page.exposeFunction('noteTyped', allow);
      await page.addInitScript(() => addEventListener('input', ({ target }) => window.noteTyped(target.value), true));
      return page;
    },
    leftIn: async (page) =>
      [...new Set(await page.evaluate(texts))].filter((text) => wordsOf(text).some((word) => !known.has(word))),
  };
}
