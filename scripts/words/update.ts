// npm run words [new language]: brings the files in locales/ up to date with the source, and lists what is wrong.
import { readMessages } from './messages.ts';
import { faultsIn, readTranslations, translatedLanguages, writeTranslations } from './translations.ts';

const { messages, faults } = readMessages();
const had = translatedLanguages();
// A faulty call is left out of the messages, and would lose its translations.
for (const language of faults.length > 0 ? [] : new Set([...had, ...Intl.getCanonicalLocales(process.argv.slice(2))])) {
  writeTranslations(language, messages, had.includes(language) ? readTranslations(language) : new Map());
  faults.push(...faultsIn(readTranslations(language), messages).map((fault) => `locales/${language}.po: ${fault}`));
}
console.log([...faults.slice(0, 30), `${messages.size} messages, ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
