import { afterEach, expect, test } from 'vitest';
import { compile } from '../../scripts/words/icu.ts';
import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations } from '../../scripts/words/translations.ts';
import { builtInScenarios } from '../../src/app/scenarios/built-in.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { isEmblem } from '../../src/table/faces/face.ts';
import { figuresOf } from '../../src/table/scenario/characters.ts';
import { speak } from '../../src/words/t.ts';

const GAMES = Object.entries({ fantasy, d0 });

afterEach(() => speak('en', []));

test('there are three scenarios for Persistent Fantasy and two for d0, each with an id of its own', () => {
  const ids = GAMES.map(([game]) => builtInScenarios(game).map(({ id }) => id));
  expect(ids.map((some) => some.length)).toEqual([3, 2]);
  expect(new Set(ids.flat()).size).toBe(5);
});

test.each(GAMES)('in %s, each has four faces to pick up, and a secret', (game) => {
  for (const { ready, others } of builtInScenarios(game)) {
    expect(ready).toHaveLength(4);
    expect([...ready, ...others].filter(({ emblem }) => !isEmblem(emblem))).toEqual([]);
    expect(others.at(-1).secrets).toHaveLength(1);
  }
});

test('a GM’s notes say where each answer leads', () => {
  const [crossing] = builtInScenarios('fantasy')[0].scenes;
  expect(crossing.notes).toMatch(
    /Only leave me your name\.”\n\n- \*\*Accepted:\*\* .*Next scene: The kitchen\..*\n\n- \*\*Refused:\*\* .*Next scene: The bride’s side\./,
  );
});

test.each(GAMES)('in %s, the Finnish has the same characters with the same numbers', (game, rules) => {
  const sheets = () =>
    builtInScenarios(game).flatMap((scenario) =>
      figuresOf(rules, rules.initial(), scenario).map(({ id, aim, traits, secrets }) => ({
        id,
        hasAim: aim !== '',
        traits: [...traits, ...secrets.flatMap(({ text }) => rules.pen.readTraits(rules.initial(), text))].map(
          ({ value, column, attributes }) => [value, column, attributes?.length],
        ),
      })),
    );
  const [english, title] = [sheets(), builtInScenarios(game)[0].title];
  const named = [...readTranslations('fi')].flatMap(([id, text]) => {
    const source = id.slice(idOf(undefined, '').length);
    return text && id === idOf(undefined, source) ? [[source, compile(text)]] : [];
  });
  speak('fi', [{ listed: [], named: Object.fromEntries(named) }]);
  expect(builtInScenarios(game)[0].title).not.toBe(title);
  expect(sheets()).toEqual(english);
});
