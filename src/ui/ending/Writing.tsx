import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { type Versioned, versionsOf } from '../../log/versions.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Field } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';

interface Written {
  held: Versioned<string> | null | undefined;
  write(text: string, replaces: Id[]): Action<TableState>;
}

/** A field with no Save button: it is saved when it is left, however that happens. */
export function Writing(props: Written & { label: string; draft: string; placeholder: string }): VNode {
  const { held, write, label, placeholder } = props;
  const { act } = useTable();
  const shown = { text: held?.value ?? '', replaces: held ? [held.version] : [] };
  const [draft, setDraft, done] = useDraft(props.draft, shown);
  const save = useRef<() => unknown>(() => {});
  save.current = async () => {
    // Leaving the field and leaving the screen can come in one moment.
    save.current = () => {};
    if (draft.text.trim() === shown.text || (await act(write(draft.text, draft.replaces)))) done();
  };
  useLayoutEffect(() => () => void save.current(), []);
  return (
    <div class="stack writing" onFocusOut={() => save.current()}>
      <Field
        label={label}
        lines={3}
        placeholder={placeholder}
        value={draft.text}
        onInput={(text) => setDraft({ ...draft, text })}
      />
      <RivalTexts held={held} write={write} />
    </div>
  );
}

/** What another phone wrote at the same time. */
export function RivalTexts({ held, write }: Written): VNode {
  const { act } = useTable();
  return (
    <>
      {held?.rivals.map(({ version, value }) => (
        <Panel key={version} title={t('Written on another phone')} tone="brass">
          <p class="written" dir="auto">
            {value}
          </p>
          <div class="pair">
            <Button onClick={() => act(write(held.value, [held.version, version]))}>{t('Let it go')}</Button>
            <Button onClick={() => act(write(value, versionsOf(held)))}>{t('Restore this one')}</Button>
          </div>
        </Panel>
      ))}
    </>
  );
}
