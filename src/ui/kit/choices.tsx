import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Button } from './Button.tsx';
import { inOrder } from './in-order.ts';

interface ChipsProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly (readonly [value: T, text: string])[];
  /** One value, or a test for several. */
  chosen: NoInfer<T> | null | undefined | ((value: NoInfer<T>) => boolean);
  onPick(value: NoInfer<T>): unknown;
  /** A <Face> for an option that is a character. */
  face?(value: NoInfer<T>): ComponentChildren;
  /** Further buttons in the same row. */
  children?: ComponentChildren;
}

export function Chips<T extends string | number>(props: ChipsProps<T>): VNode {
  const { label, hideLabel, options, chosen, onPick, face, children } = props;
  return (
    <fieldset class="chips">
      <legend class={hideLabel ? 'spoken' : undefined}>{label}</legend>
      {options.map(([value, text]) => (
        <button
          key={value}
          type="button"
          class="chip"
          dir={inOrder(text).dir}
          aria-pressed={typeof chosen === 'function' ? chosen(value) : chosen === value}
          onClick={() => onPick(value)}
        >
          {face?.(value)}
          {inOrder(text).children}
        </button>
      ))}
      {children}
    </fieldset>
  );
}

interface KeysProps {
  label: string;
  from?: number;
  to: number;
  chosen?: number;
  onPick(value: number): unknown;
}

/** A small number in one tap. */
export function NumberKeys({ label, from = 1, to, chosen, onPick }: KeysProps): VNode {
  return (
    <fieldset class="keys" aria-label={label}>
      {Array.from({ length: to - from + 1 }, (_, at) => from + at).map((value) => (
        <button
          key={value}
          type="button"
          class="key"
          aria-pressed={chosen === undefined ? undefined : chosen === value}
          onClick={() => onPick(value)}
        >
          {value}
        </button>
      ))}
    </fieldset>
  );
}

interface StepperProps {
  /** What is counted. It also names the two buttons. */
  label: string;
  value: number;
  min?: number;
  max?: number;
  /** Marks "more" as the thing to tap next. */
  urgesMore?: boolean;
  onChange(value: number): unknown;
}

export function Stepper({ label, value, min = 0, max = Infinity, urgesMore, onChange }: StepperProps): VNode {
  const step = (by: number) => (): unknown => onChange(value + by);
  return (
    <div class="stepper">
      <Button
        small
        repeats
        icon="minus"
        label={t('Less {label}', { label })}
        barred={value <= min && t('{min} is the least.', { min })}
        onClick={step(-1)}
      />
      <output aria-label={label}>{value}</output>
      <Button
        small
        repeats
        look={urgesMore ? 'primary' : undefined}
        icon="plus"
        label={t('More {label}', { label })}
        barred={value >= max && t('{max} is the most.', { max })}
        onClick={step(1)}
      />
    </div>
  );
}

interface ToggleProps {
  label: string;
  /** Whom the label is about, for screen readers, where a row shows it. */
  about?: string;
  detail?: string;
  /** A <Face>, where the label is a character. */
  face?: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): unknown;
}

export function Toggle({ label, about, detail, face, checked, onChange }: ToggleProps): VNode {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        aria-label={about && `${label}: ${about}`}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {face}
      <span class="grow">
        <bdi class={face ? 'row-name' : undefined} {...inOrder(label)} />
        {detail && <div class="soft" {...inOrder(detail)} />}
      </span>
    </label>
  );
}
