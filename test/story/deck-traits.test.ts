import { afterEach, expect, test } from 'vitest';
import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations } from '../../scripts/words/translations.ts';
import { bringOn as bringOnD0 } from '../../src/games/d0/on-stage.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { bringOn } from '../../src/games/fantasy/on-stage.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { addTrait } from '../../src/games/fantasy/traits.ts';
import { builtInDecks } from '../../src/oracle/decks/built-in.ts';
import { entryAt } from '../../src/oracle/entry.ts';
import { archetypeOf, suggestedFor } from '../../src/oracle/parts.ts';
import { startSession } from '../../src/table/sessions.ts';
import { traitsLine, typedTraitName } from '../../src/ui/context/names.ts';
import { storedKey } from '../../src/words/catalogue.ts';
import { speak } from '../../src/words/t.ts';
import { linkOf, scan, tableOf } from '../campaign/support.ts';
import { seatPhones } from '../support/phones.ts';

const finnish = readTranslations('fi');
const entry = entryAt(builtInDecks[0], 0, [], () => 1);
const [part] = entry.characters;
const line = entry.cast;
const suggested = suggestedFor(entry, part);
const told = (english) => finnish.get(idOf('stored', english));
const inFinnish = [archetypeOf(told(part)), ...told(line).split('; ')[0].split(': ')[1].split(', ')];

const speakFinnish = () =>
  speak('fi', [{ listed: [], named: Object.fromEntries([part, line].map((text) => [storedKey(text), told(text)])) }]);
afterEach(() => speak('en', []));

test.each(['fantasy', 'd0'])(
  'a deck’s character in %s has its traits in each phone’s language, also by card',
  (game) => {
    const rules = { fantasy, d0 }[game];
    const [[aino], [zed]] = [seatPhones(rules, game, ['Aino']), seatPhones(rules, game, ['Zed'], 9)];
    const session = aino.act(startSession(aino.seat, []));
    const id = aino.act(game === 'd0' ? bringOnD0(part, suggested) : bringOn(session, part, suggested));
    zed.act(scan(zed, linkOf(aino, id)));
    const read = ({ state }) => traitsLine(rules, state.characters[id]).replace(/ \d/g, '').split(', ').slice(0, 3);
    const inEnglish = [archetypeOf(part), ...suggested.traits.map(({ name }) => name)];
    expect(read(aino)).toEqual(inEnglish);
    speakFinnish();
    expect([read(aino), read(zed)]).toEqual([inFinnish, inFinnish]);
    expect(inFinnish).not.toEqual(inEnglish);
    expect(typedTraitName(aino.state.characters[id], inFinnish[1])).toBe(inEnglish[1]);
  },
);

test('the same words stay as they are when someone typed them', () => {
  const table = tableOf({ Aino: ['Mori'] });
  table.act(addTrait(table.id.Mori, suggested.traits[0].name, 2));
  speakFinnish();
  expect(traitsLine(fantasy, table.state.characters[table.id.Mori])).toBe(`sailor 3, ${suggested.traits[0].name} 2`);
});
