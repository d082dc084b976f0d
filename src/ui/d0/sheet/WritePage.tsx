import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loader } from '../../../app/release/loader.ts';
import { freeName, makeSheet } from '../../../games/d0/characters.ts';
import { readTraits } from '../../../games/d0/on-stage.ts';
import { columnOf } from '../../../games/d0/options.ts';
import { readSheetLines, type SheetRole, writeSheet } from '../../../games/d0/sheet-text.ts';
import type { TraitText } from '../../../games/d0/state.ts';
import { addTraits } from '../../../games/d0/traits.ts';
import { traitDoublings } from '../../../games/d0/value.ts';
import { calledBy, OPPONENT } from '../../../table/character/record.ts';
import type { Chosen } from '../../../table/roles.ts';
import { format, t } from '../../../words/t.ts';
import { useSecrets } from '../../gm/use-secrets.ts';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Field } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { RolePicker } from '../../kit/RolePicker.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { back } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { NameField } from '../../names/NameField.tsx';
import { characterName, columnName, sheetWords } from '../names.ts';
import { attributesText } from '../phrases.ts';
import { picked, useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import { PlayedBy } from './CharacterMenu.tsx';
import { asRecorded, retoldSheet } from './retold-sheet.ts';

const stock = (): [traits: string, name: string][] => [
  [t('Eager, Tough, In numbers +'), t('Minor', { context: 'opponent' })],
  [t('Trained ++, Alert +, Armed +, Stubborn, Quick'), t('Capable', { context: 'opponent' })],
  [
    t('Master of the art +++, Feared ++, Prepared ++, Ruthless +, Cunning +, Tireless, Lucky, Well served'),
    t('Formidable', { context: 'opponent' }),
  ],
];

const example = (): string =>
  t(`Primary
- Trickshot
    - how: revolver specialist
- Steady Hand
Secondary
- Soldier (plays by the rules)`);

const roleNames = (): Record<SheetRole, string> => ({
  name: t('Name'),
  column: t('Column'),
  trait: t('Trait'),
  attribute: t('Attribute'),
  ignore: t('Ignore'),
});

/** Markdown's reader is fetched after the game. A sheet can be typed before then, and is read as it stands. */
const markup = loader(() => import('../../../table/markdown.ts'), 'extras');

/** "write" and "write/opponent" make a character from a list. "write/<id>" adds a list to a sheet. */
export function WritePage({ args: [what = ''] }: { args: string[] }): VNode {
  const { state, table, seat, session, act, open } = useD0();
  const held = Object.values(state.characters).find(({ id }) => id === what);
  const isOpponent = what === 'opponent';
  const [form, setForm, done] = useDraft(`write ${table.id} ${what}`, {
    name: '',
    text: '',
    seat: isOpponent ? null : seat,
  });
  const [chosen, setChosen] = useState<Chosen<SheetRole>>({});
  const listed = readSheetLines(
    markup.value?.withoutMarkup(form.text) ?? form.text,
    state.columns,
    sheetWords(),
    chosen,
  );
  // As on the ST's roster, slashes part the columns of one line.
  const read = /^.* \/ .*$/.test(form.text.trim()) ? { ...listed, traits: readTraits(state, form.text) } : listed;
  const typedName = form.name.trim() || read.name;
  const name = form.seat === null ? freeName(state, typedName || OPPONENT) : typedName;

  const save = async (): Promise<void> => {
    const [made] = (await act(
      held
        ? addTraits(
            held.id,
            read.traits.map((trait) => asRecorded(held, trait)),
          )
        : makeSheet(name, form.seat, read.traits),
    )) ?? [null];
    if (made === null) return;
    picked.value = held?.id ?? made?.id ?? null;
    done();
    back(`t/${table.id}/play`);
  };
  const { keepSheet } = useSecrets();
  const isPreparing = !held && !session && form.seat === null;
  const hide = async (): Promise<void> => {
    if (!(await keepSheet({ name, traits: read.traits }))) return;
    done();
    back(`t/${table.id}/play`);
  };
  const make = (
    <Button
      look={isPreparing ? undefined : 'primary'}
      barred={!held && !name && t('Give the character a name.')}
      onClick={save}
    >
      {held
        ? t('{n, plural, =0 {Save} one {Save, with # trait} other {Save, with # traits}}', { n: read.traits.length })
        : t('{n, plural, =0 {Make it} one {Make it, with # trait} other {Make it, with # traits}}', {
            n: read.traits.length,
          })}
    </Button>
  );
  const dock = isPreparing ? (
    <div class="pair">
      {make}
      <Button look="primary" icon="lock" onClick={hide}>
        {t('Keep secret')}
      </Button>
    </div>
  ) : (
    make
  );

  return (
    <Screen title={held ? characterName(held) : isOpponent ? t('Opponent') : t('Character')} back dock={dock}>
      {!held && (
        <NameField
          label={t('Name')}
          placeholder={format(calledBy(name))}
          value={form.name}
          onInput={(typed) => setForm({ ...form, name: typed })}
        />
      )}
      {!held && !isOpponent && !form.text && (
        <div class="pair">
          <Button onClick={() => open('pick', 'replace')}>{t('Pick from the draw')}</Button>
          <Button onClick={() => open('build', 'replace')}>{t('Tap suggestions')}</Button>
        </div>
      )}
      {isOpponent && (
        <Chips
          label={t('Start from')}
          options={stock()}
          chosen={form.text}
          onPick={(text) => setForm({ ...form, text })}
        />
      )}
      <Field
        label={t('Traits')}
        lines={isOpponent ? 3 : 8}
        placeholder={isOpponent ? t('Brawler (fights dirty), Tough, Quick +') : example()}
        hint={
          isOpponent
            ? t('One line will do. Attributes go in brackets, and each + is one with no name.')
            : t(
                'One trait a line, under its column. Indent its attributes, or put them in brackets. Any bullets will do.',
              )
        }
        value={form.text}
        onInput={(text) => setForm({ ...form, text })}
      />
      {held && !form.text && (
        <Button onClick={() => setForm({ ...form, text: writeSheet(state, retoldSheet(held), sheetWords()) })}>
          {t('Start from this sheet')}
        </Button>
      )}
      {held && (
        <p class="soft">
          {t('New traits are added, those with a name on the sheet are updated, and the rest are kept.')}
        </p>
      )}
      {!held && !isOpponent && <PlayedBy seat={form.seat} onPick={(next) => setForm({ ...form, seat: next })} />}
      {read.name && read.name !== (held?.name.value ?? typedName) && (
        <p class="soft">
          {t('“{name}” was read as a name, and left out. If it is a trait, write its column above it.', {
            name: read.name,
          })}
        </p>
      )}
      {read.traits.length > 0 && <Preview traits={read.traits} />}
      {read.parts.length > 1 && (
        <Panel title={t('Not right?')}>
          <RolePicker
            parts={read.parts}
            names={roleNames()}
            onPick={(key, role) => setChosen({ ...chosen, [key]: role })}
          />
        </Panel>
      )}
    </Screen>
  );
}

/** More than any sheet has: a stray paste must not freeze the screen. */
const SHOWN = 100;

function Preview({ traits }: { traits: TraitText[] }): VNode {
  const { state } = useD0();
  return (
    <Panel title={t('Read as')}>
      <Rows>
        {traits.slice(0, SHOWN).map(({ name, column, attributes }, at) => (
          <Row key={at} title={name} detail={attributesText(attributes)}>
            <span class="trait-worth">
              <b>×{shortWorth(traitDoublings(attributes.length))}</b>{' '}
              <small>{columnName(columnOf(state, column))}</small>
            </span>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
