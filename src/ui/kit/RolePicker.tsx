import type { VNode } from 'preact';
import type { Part } from '../../table/roles.ts';
import { Chips } from './choices.tsx';
import './roles.css';

/** A stray paste must not freeze the screen. */
const SHOWN = 100;

interface Props<Role extends string> {
  parts: readonly Part<Role>[];
  names: Record<Role, string>;
  onPick(key: string, role: Role): void;
}

/** What each column or line of a paste was taken for, one tap from changed. */
export function RolePicker<Role extends string>({ parts, names, onPick }: Props<Role>): VNode | null {
  if (parts.length === 0) return null;
  return (
    <div class="stack roles">
      {parts.slice(0, SHOWN).map(({ key, label, role, options }) => (
        <Chips
          key={key}
          label={label}
          options={options.map((option) => [option, names[option]] as const)}
          chosen={role}
          onPick={(picked) => picked !== role && onPick(key, picked)}
        />
      ))}
    </div>
  );
}
