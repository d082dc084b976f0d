import { readdirSync, readFileSync } from 'node:fs';
import { storedKey } from '../../src/words/catalogue.ts';
import { codes } from '../../src/words/codes.ts';
import { type Call, callsIn } from './calls.ts';
import { slotsOf } from './icu.ts';

export interface Message {
  english: string;
  /** With the English, what a translation is filed under. A code's is the code. */
  context?: string;
  /** What the app asks a catalogue for. */
  key: number | string;
  isStored: boolean;
  files: string[];
}

export const english: Record<string, string> = codes;

/** `notify` adds it to every notice. */
export const optionalIn = (code: string | undefined): string[] => (code?.startsWith('notice.') ? ['phones'] : []);

/** index.html has no build step of its own, so it asks for these by name. */
const isSaidByPage = (code: string): boolean => /^app\.(arriving|too-old)/.test(code);

export const idOf = (context: string | null | undefined, text: string | null): string =>
  `${context ?? ''}\u0004${text}`;

export const sourceFiles = (): string[] =>
  (readdirSync('src', { recursive: true }) as string[])
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file))
    .sort();

function faultOf({ marker, text, names, isInFunction }: Call): string | null {
  if (text === null || names === null) return `write out the text and the arguments of ${marker}()`;
  if (marker === 'stored') return null;
  if (marker !== 'say' && !isInFunction) return `${marker}() outside a function would keep the first language`;
  const message = marker === 'say' ? english[text] : text;
  if (message === undefined) return `no English for the code ${text}`;
  try {
    const wanted = slotsOf(message).filter((name) => !optionalIn(text).includes(name));
    return String(wanted) === String(names) ? null : `“${text}” takes {${wanted}} and is given {${names}}`;
  } catch (error) {
    return `“${text}”: ${(error as Error).message}`;
  }
}

/** Every message that the source uses, by `idOf`, and whatever is wrong with them. */
export function readMessages(): { messages: Map<string, Message>; faults: string[] } {
  const messages = new Map<string, Message>();
  const faults: string[] = [];
  // From 1, since Lingui takes 0 for no message.
  let count = 1;
  for (const file of sourceFiles()) {
    for (const call of callsIn(file, readFileSync(file, 'utf8'))) {
      const fault = faultOf(call);
      if (fault) faults.push(`${file}:${call.line}: ${fault}`);
      if (fault || call.text === null) continue;
      const isStored = call.marker === 'stored';
      const [text, context] =
        call.marker === 'say' ? [english[call.text] ?? '', call.text] : [call.text, isStored ? 'stored' : call.context];
      const id = idOf(context, text);
      const message = messages.get(id) ?? {
        english: text,
        context,
        key: isStored ? storedKey(text) : isSaidByPage(call.text) ? call.text : count++,
        isStored,
        files: [],
      };
      if (!message.files.includes(file)) message.files.push(file);
      messages.set(id, message);
    }
  }
  const keys = new Set<number | string>();
  for (const { key, english } of messages.values()) {
    if (keys.has(key)) faults.push(`“${english}” has the key of another stored text: reword one`);
    keys.add(key);
  }
  for (const [code, text] of Object.entries(english))
    if (!messages.has(idOf(code, text))) faults.push(`nothing says the code ${code}`);
  return { messages, faults };
}
