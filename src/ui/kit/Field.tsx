import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  onInput(value: string): void;
  placeholder?: string;
  hint?: string;
  /** More than one makes it a text area. */
  lines?: number;
  hideLabel?: boolean;
  focus?: boolean;
  numeric?: boolean;
  /** A button at its end. */
  children?: ComponentChildren;
}

export function Field(props: Props): VNode {
  const { label, value, onInput, placeholder, hint, lines, hideLabel, focus, numeric, children } = props;
  const id = useId();
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After the sheet around it has opened, which would take the focus back.
    if (focus) queueMicrotask(() => field.current?.querySelector<HTMLElement>('input, textarea')?.focus());
  }, []);
  const shared = {
    id,
    value,
    placeholder,
    dir: 'auto',
    autocomplete: 'off',
    'aria-describedby': hint ? `${id}-hint` : undefined,
    onInput: (event: Event) => onInput((event.target as HTMLInputElement).value),
  } as const;
  return (
    <div class={children ? 'field with-button' : 'field'} ref={field}>
      <label for={id} class={hideLabel ? 'spoken' : undefined}>
        {label}
      </label>
      {lines ? <textarea rows={lines} {...shared} /> : <input inputMode={numeric ? 'numeric' : 'text'} {...shared} />}
      {children}
      {hint && (
        <p id={`${id}-hint`} class="soft">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Lets the keyboard's Enter do what the submit button does. */
export function Form({ onSubmit, children }: { onSubmit(): unknown; children?: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}
