import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Compiled } from '../../src/words/catalogue.ts';

/** These need no function at the call. */
export const PLAIN_TAGS = ['b', 'i', 'em', 'strong', 'small', 'code', 'q', 'kbd'];

export function compile(message: string): Compiled {
  const tokens = compileMessageOrThrow(message);
  return tokens.length === 1 && typeof tokens[0] === 'string' ? tokens[0] : tokens;
}

function namesIn(tokens: Compiled): string[] {
  if (typeof tokens === 'string') return [];
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, , cases] = token;
    const nested = typeof cases === 'object' ? Object.values(cases).filter(Array.isArray) : [];
    return [name, ...nested.flatMap(namesIn)];
  });
}

/** Its arguments and tags, sorted. Throws if it is not valid ICU. */
export function slotsOf(message: string): string[] {
  const tags = [...message.matchAll(/<(\w+)>.*?<\/\1>/gs)].map(([, tag = '']) => tag);
  return [...new Set([...namesIn(compile(message)), ...tags.filter((tag) => !PLAIN_TAGS.includes(tag))])].sort();
}
