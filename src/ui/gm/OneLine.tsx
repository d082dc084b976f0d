import type { ComponentProps, VNode } from 'preact';
import type { TraitText } from '../../table/character/record.ts';
import { partLine } from '../../table/stage/one-line.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { NameField } from '../names/NameField.tsx';
import { useSecrets } from './use-secrets.ts';
import './gm.css';

interface ReadProps {
  game: Game;
  state: TableState;
  kind: 'character' | 'trait';
  text: string;
}

/** As it would be saved, for showing while it is typed. */
export function ReadAs({ game: { rules, oneLine }, state, kind, text }: ReadProps): VNode {
  const show = oneLine.show as (trait: TraitText) => string;
  const { name, named, traits, aim } = rules.pen.readSheet(state, text);
  const parts =
    kind === 'trait'
      ? rules.pen.readTraits(state, text).map(show)
      : [named ? name : t('{name} (nameless)', { name }), ...traits.map(show), aim].filter(Boolean);
  return (
    <ul class="read-as" aria-label={t('Read as')}>
      {parts.slice(0, 20).map((part, at) => (
        <li key={at} dir="auto">
          {part}
        </li>
      ))}
    </ul>
  );
}

/** A field for a whole character. The die changes the name and keeps the traits. */
export function LineField(field: ComponentProps<typeof NameField>): VNode {
  const line = field.value;
  const [name, rest] = partLine(line);
  const traits = line.includes(':') || !/\d/.test(name) ? rest : line;
  return <NameField {...field} onName={(rolled) => field.onInput(`${rolled}: ${traits}`)} />;
}

const ON_ENTER = { look: 'primary', submit: true } as const;

/** One of the GM's characters, in one line and one tap. Outside a session it is preparation, so Enter keeps it secret. */
export function OneLine(): VNode {
  const { table, game, state, session, act } = useTable();
  const { keep } = useSecrets();
  const [line, setLine, done] = useDraft(`one line ${table.id}`, '');
  const [name] = partLine(line);
  const make = async (): Promise<unknown> =>
    (await act((...given) => game.rules.pen.character(line, ...given), t('Enter {name}.', { name }))) && done();
  const hide = async (): Promise<unknown> => (await keep({ kind: 'character', of: null, text: line })) && done();
  return (
    <Form onSubmit={session ? make : hide}>
      <LineField
        label={t('A character in one line')}
        placeholder={game.oneLine.character()}
        value={line}
        onInput={setLine}
      />
      {line.trim() && (
        <>
          <ReadAs game={game} state={state} kind="character" text={line} />
          <div class="pair">
            <Button icon="lock" {...(session ? { onClick: hide } : ON_ENTER)}>
              {t('Keep secret')}
            </Button>
            <Button {...(session ? ON_ENTER : { onClick: make })}>{t('Put in play')}</Button>
          </div>
        </>
      )}
    </Form>
  );
}
