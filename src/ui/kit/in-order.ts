import type { ComponentChildren } from 'preact';
import { dirOf, isolated } from '../../words/t.ts';

/** The props of an element for a line that may hold people's text. Its parts between dots each keep their place. */
export function inOrder(line: ComponentChildren): { children: ComponentChildren; dir?: ReturnType<typeof dirOf> } {
  if (typeof line !== 'string') return { children: line };
  const parts = line.split(' · ');
  const apart = (part: string): string => (parts.length === 1 || /[\u2066-\u2069]/.test(part) ? part : isolated(part));
  const children = parts.map(apart).join(' · ');
  return { children, dir: dirOf(children) };
}
