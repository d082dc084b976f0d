import type { ComponentProps, VNode } from 'preact';
import { partLine } from '../../table/stage/one-line.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { NameField } from '../names/NameField.tsx';
import type { Pen } from './pen.ts';
import { useSecrets } from './use-secrets.ts';
import './gm.css';

export function ReadAs({ parts }: { parts: string[] }): VNode {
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
export function OneLine({ pen }: { pen: Pen }): VNode {
  const { table, session, act } = useTable();
  const { keep } = useSecrets();
  const [line, setLine, done] = useDraft(`one line ${table.id}`, '');
  const [name] = partLine(line);
  const make = async (): Promise<unknown> => (await act(pen.character(line), t('Enter {name}.', { name }))) && done();
  const hide = async (): Promise<unknown> => (await keep({ kind: 'character', of: null, text: line })) && done();
  return (
    <Form onSubmit={session ? make : hide}>
      <LineField
        label={t('A character in one line')}
        placeholder={pen.examples.character}
        value={line}
        onInput={setLine}
      />
      {line.trim() && (
        <>
          <ReadAs parts={pen.read('character', line)} />
          <div class="pair">
            <Button icon="lock" {...(session ? { onClick: hide } : ON_ENTER)}>
              {t('Keep secret')}
            </Button>
            <Button {...(session ? ON_ENTER : { onClick: make })}>{t('Bring them on')}</Button>
          </div>
        </>
      )}
    </Form>
  );
}
