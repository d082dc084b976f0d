import type { Code } from '../words/codes.ts';

/** A list is joined as the reader's language joins one. */
export type Arg = string | number | Message | readonly (string | Message)[];

/** What the rules have to say, in no language. Each phone words it in its own: src/words/ has the English. */
export interface Message {
  /** The build numbers the codes, so one is never stored or sent, or compared with a string. */
  readonly code: Code;
  readonly args?: Readonly<Record<string, Arg>>;
}

export const say = (code: Code, args?: Message['args']): Message => (args ? { code, args } : { code });

/** For a schema's message or an error's, which can only be a string. */
export const coded = (said: Message): string => JSON.stringify(said);

export const decoded = (message: string): Message | null =>
  message.startsWith('{"code":') ? JSON.parse(message) : null;

/** Marks English that is written into events, where every release can read it. A screen gives it to `shown`. */
export const stored = <Text extends string>(english: Text): Text => english;
