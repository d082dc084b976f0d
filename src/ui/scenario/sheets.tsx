// The sheets in which a scenario is written.

import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { plain } from '../../log/text.ts';
import { figuresOf } from '../../table/scenario/characters.ts';
import type { Prepared, Scenario } from '../../table/scenario/scenario.ts';
import { idOf } from '../../table/scenario/scenario.ts';
import { t } from '../../words/t.ts';
import { TableContext } from '../context/use-table.ts';
import { LineField, ReadAs } from '../gm/OneLine.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { type Editing, ItemSheet } from './ItemSheet.tsx';
import { save } from './library.ts';

/** The draft goes by what it began as, since places in a list change. */
function useFields<Fields extends object>(
  { scenario }: Editing,
  part: string,
  initial: Fields,
): [
  Fields,
  <Key extends keyof Fields>(key: Key) => { value: Fields[Key]; onInput(value: Fields[Key]): void },
  () => void,
] {
  const [form, setForm, done] = useDraft(`scenario ${scenario.id} ${part} ${idOf(JSON.stringify(initial))}`, initial);
  return [form, (key) => ({ value: form[key], onInput: (value) => setForm({ ...form, [key]: value }) }), done];
}

function WholeSheet(
  props: Editing & { title: string; changes: Partial<Scenario>; done(): void; children: VNode | VNode[] },
): VNode {
  const { game, scenario, title, changes, done, onClose, children } = props;
  const keep = async (): Promise<void> => {
    if (!(await save(game.rules, { ...scenario, ...changes }))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={title} onClose={onClose}>
      <Form onSubmit={keep}>
        {children}
        <Button look="primary" submit>
          {t('Save')}
        </Button>
      </Form>
    </BottomSheet>
  );
}

export function StorySheet(props: Editing): VNode {
  const { title, pitch, situation } = props.scenario;
  const [form, field, done] = useFields(props, 'story', { title, pitch, situation });
  return (
    <WholeSheet {...props} title={t('Pitch and situation')} changes={form} done={done}>
      <Field label={t('Title', { context: 'of a scenario' })} {...field('title')} focus={!title} />
      <Field
        label={t('Pitch')}
        placeholder={t('A line or two, to make people want to sit down')}
        lines={2}
        {...field('pitch')}
      />
      <Field label={t('Where the story opens')} lines={4} {...field('situation')} />
    </WholeSheet>
  );
}

export function NotesSheet(props: Editing): VNode {
  const [form, field, done] = useFields(props, 'notes', { notes: props.scenario.notes });
  return (
    <WholeSheet {...props} title={t('Your notes')} changes={form} done={done}>
      <Field label={t('Only you can see this')} lines={10} {...field('notes')} focus />
    </WholeSheet>
  );
}

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

export function CharacterSheet(props: Editing & { part: 'ready' | 'others' }): VNode {
  const { game, scenario, part, at } = props;
  const { line = '', notes = '', secrets = [], emblem, was } = scenario[part][at] ?? {};
  const typed = (wanted: string): string =>
    secrets.flatMap(({ kind, text }) => (kind === wanted ? text : [])).join('\n');
  const [form, field, done] = useFields(props, part, { line, notes, trait: typed('trait'), aim: typed('aim') });
  const state = game.rules.initial();
  const nameOn = (written: string): string => game.rules.pen.readSheet(state, written).name;
  const table = useContext(TableContext)?.table.state.peek();
  const isKnown =
    table && figuresOf(game.rules, table, scenario).some((one) => one.line === line && table.characters[one.id]);
  const first = was ?? (isKnown && nameOn(form.line) !== nameOn(line) && nameOn(line));
  const item: Prepared = {
    line: form.line,
    notes: form.notes,
    secrets: (['trait', 'aim'] as const).flatMap((kind) => linesOf(form[kind]).map((text) => ({ kind, text }))),
    ...(emblem && { emblem }),
    ...(first && { was: first }),
  };
  const along = (kept: Prepared | null): Partial<Scenario> => ({
    scenes: scenario.scenes.map((scene) => ({
      ...scene,
      who: scene.who.flatMap((name) => (plain(name) !== plain(nameOn(line)) ? name : kept ? nameOn(kept.line) : [])),
    })),
  });
  const title = part === 'ready' ? t('For a player to pick up') : t('One of yours');
  return (
    <ItemSheet {...props} title={title} item={item} along={along} done={done}>
      <LineField
        label={t('A character in one line')}
        placeholder={game.oneLine.character()}
        {...field('line')}
        focus={!line}
      />
      {form.line.trim() && <ReadAs game={game} state={state} kind="character" text={form.line} />}
      <Field
        label={t('Secret traits, one on each line')}
        placeholder={game.oneLine.trait()}
        lines={2}
        {...field('trait')}
      />
      <Field
        label={t('Secret aim')}
        placeholder={t('Put her son on the throne')}
        lines={form.aim.includes('\n') ? 2 : undefined}
        {...field('aim')}
      />
      <Field label={t('Your notes')} lines={2} {...field('notes')} />
    </ItemSheet>
  );
}

export function SceneSheet(props: Editing): VNode {
  const { game, scenario, at } = props;
  const { name = '', who = [], notes = '' } = scenario.scenes[at] ?? {};
  const [form, field, done] = useFields(props, 'scenes', { name, who, notes });
  const figures = figuresOf(game.rules, game.rules.initial(), scenario).sort((a, b) => +a.isReady - +b.isReady);
  const names = new Map([...figures.map((figure) => figure.name), ...who].map((one) => [plain(one), one]));
  const isIn = (one: string): boolean => form.who.some((other) => plain(other) === plain(one));
  const toggle = (one: string): void =>
    field('who').onInput(isIn(one) ? form.who.filter((other) => plain(other) !== plain(one)) : [...form.who, one]);
  return (
    <ItemSheet {...props} part="scenes" title={t('Scene {number}', { number: at + 1 })} item={form} done={done}>
      <Field label={t('What is the scene called?')} {...field('name')} focus={!name} />
      {names.size > 0 && (
        <Chips
          label={t('Who is there?')}
          options={[...names.values()].map((one) => [one, one])}
          chosen={isIn}
          onPick={toggle}
        />
      )}
      {scenario.ready.length > 0 && (
        <p class="soft">{t('The players’ characters are all there, unless you tap some.')}</p>
      )}
      <Field label={t('Your notes')} lines={5} {...field('notes')} />
    </ItemSheet>
  );
}

export function HandoutSheet(props: Editing): VNode {
  const { title = '', text = '' } = props.scenario.handouts[props.at] ?? {};
  const [form, field, done] = useFields(props, 'handouts', { title, text });
  return (
    <ItemSheet {...props} part="handouts" title={t('A handout')} item={form} done={done}>
      <Field label={t('Title', { context: 'of a scenario' })} {...field('title')} focus={!title} />
      <Field label={t('What the players read')} lines={6} {...field('text')} />
    </ItemSheet>
  );
}
