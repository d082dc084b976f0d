import type { VNode } from 'preact';
import { freeName, makeSheet } from '../../../games/d0/characters.ts';
import { columnAt } from '../../../games/d0/options.ts';
import { deckTraitOf, type Starter, sheetOfStarters, startersFor } from '../../../games/d0/starters.ts';
import { readAttribute } from '../../../games/d0/trait-text.ts';
import { traitDoublings } from '../../../games/d0/value.ts';
import { retoldTrait } from '../../../oracle/parts.ts';
import { t, translationOf } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { Screen } from '../../kit/Screen.tsx';
import { useGenre } from '../../names/flavour.ts';
import { NameField } from '../../names/NameField.tsx';
import { useNameDie } from '../../names/use-name-die.ts';
import { columnName } from '../names.ts';
import { attributeText, termsText } from '../phrases.ts';
import { picked, useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import { PlayedBy } from './CharacterMenu.tsx';

const shown = (name: string): string => retoldTrait(deckTraitOf(name), translationOf);

const toggled = (all: readonly string[], one: string): string[] =>
  all.includes(one) ? all.filter((other) => other !== one) : [...all, one];

/** A sheet with no typing: tap traits, and then their attributes. */
export function BuildPage(): VNode {
  const { state, table, seat, runs, act, open } = useD0();
  const die = useNameDie();
  const [form, setForm, done] = useDraft(`build ${table.id}`, {
    name: '',
    seat,
    traits: [] as string[],
    attributes: {} as Record<string, string[]>,
  });
  const attributesOf = (name: string): string[] => form.attributes[name] ?? [];
  const offered = startersFor(useGenre());
  const chosen = offered.map((starters) => starters.filter(([name]) => form.traits.includes(name)));
  const { traits, deck } = sheetOfStarters(
    state,
    chosen.map((starters) => starters.map(([name]): Starter => [name, ...attributesOf(name)])),
  );

  const save = async (): Promise<void> => {
    const name = form.name.trim() || freeName(state, die());
    const [made] = (await act(makeSheet(name, form.seat, traits, { deck }))) ?? [];
    if (!made) return;
    picked.value = made.id;
    done();
    open('play/traits', 'replace');
  };
  const dock = (
    <Button look="primary" barred={traits.length === 0 && t('Tap a trait or two first.')} onClick={save}>
      {t('{n, plural, =0 {Make it} one {Make it, with # trait} other {Make it, with # traits}}', { n: traits.length })}
    </Button>
  );
  return (
    <Screen title={t('Character')} back dock={dock}>
      <NameField label={t('Name')} value={form.name} onInput={(name) => setForm({ ...form, name })} />
      <div class="line">
        <p class="grow">{t('Tap what is true of them. Eight or so will do.')}</p>
        <Button small look="quiet" icon="edit" onClick={() => open('write', 'replace')}>
          {t('Type instead')}
        </Button>
      </div>
      {offered.map((starters, at) => (
        <Panel key={at}>
          <Chips
            label={`${columnName(columnAt(state, at))} · ${termsText(state, columnAt(state, at))}`}
            options={starters.map(([name]) => [name, shown(name)])}
            chosen={(name) => form.traits.includes(name)}
            onPick={(name) => setForm({ ...form, traits: toggled(form.traits, name) })}
          />
          {!!chosen[at]?.length && chosen.findIndex(({ length }) => length) === at && (
            <p class="soft">{t('A how or a why doubles a trait’s worth, but must be true whenever you bid it.')}</p>
          )}
          {chosen[at]?.map(([name, ...attributes]) => (
            <Chips
              key={name}
              label={`${shown(name)} ×${shortWorth(traitDoublings(attributesOf(name).length))}`}
              options={attributes.map((attribute) => [attribute, attributeText(readAttribute(attribute))])}
              chosen={(attribute) => attributesOf(name).includes(attribute)}
              onPick={(attribute) =>
                setForm({ ...form, attributes: { ...form.attributes, [name]: toggled(attributesOf(name), attribute) } })
              }
            />
          ))}
        </Panel>
      ))}
      {runs && <PlayedBy seat={form.seat} onPick={(next) => setForm({ ...form, seat: next })} />}
    </Screen>
  );
}
