import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type KeptCharacter, myCharacters } from '../../../app/library/characters.ts';
import { makeAtTable } from '../../../games/fantasy/opening/roles.ts';
import { type Character, type FantasyState, nameOf, traitsOf } from '../../../games/fantasy/state.ts';
import { type Action, refuse } from '../../../table/gate.ts';
import { sessionOf } from '../../../table/sessions.ts';
import { plain } from '../../../table/words.ts';
import { toast } from '../../kit/toast.tsx';

const kept = signal<KeptCharacter[] | undefined>(undefined);

async function refresh(): Promise<void> {
  kept.value = (await myCharacters.all()).sort((a, b) => a.name.localeCompare(b.name));
}

/** Undefined until they are read. */
export function useKept(): KeptCharacter[] | undefined {
  useEffect(() => void refresh().catch(() => toast('This phone’s storage is not answering.')), []);
  return kept.value;
}

/** False, after saying so, when the phone's storage fails. */
async function stored(change: Promise<void>): Promise<boolean> {
  try {
    await change;
    await refresh();
    return true;
  } catch {
    toast('That was not saved: this phone’s storage is full or not answering.');
    return false;
  }
}

export async function keep(sheet: KeptCharacter): Promise<boolean> {
  const before = await myCharacters.get(sheet.id).catch(() => undefined);
  if (!(await stored(myCharacters.put(sheet.id, sheet)))) return false;
  const run = (): unknown => stored(before ? myCharacters.put(sheet.id, before) : myCharacters.remove(sheet.id));
  toast(`${sheet.name} is kept under My characters.`, { label: 'Undo', run });
  return true;
}

export async function forget(sheet: KeptCharacter): Promise<void> {
  if (!(await stored(myCharacters.remove(sheet.id)))) return;
  toast(`${sheet.name} is removed.`, { label: 'Undo', run: () => stored(myCharacters.put(sheet.id, sheet)) });
}

export const copyOf = (state: FantasyState, sheet: Character): KeptCharacter => ({
  format: 1,
  id: sheet.id,
  name: nameOf(state, sheet.id),
  strives: sheet.strives.value,
  traits: traitsOf(sheet).map(({ value: { name, value } }) => ({ name, value })),
});

export const keepCopy = (state: FantasyState, sheet: Character): Promise<boolean> => keep(copyOf(state, sheet));

export const traitLine = ({ traits }: KeptCharacter): string =>
  traits.map(({ name, value }) => `${name} ${value}`).join(', ') || 'no traits yet';

/** A new character for this phone's seat, unless the seat has one of that name already. */
export const bringKept =
  (sheet: KeptCharacter): Action<FantasyState> =>
  (state, actor, history) => {
    const { seat } = actor;
    if (!seat) return refuse('no-seat', 'Take a seat at that table first.');
    const isHere = Object.values(state.characters).some(
      (held) => held.seat === seat && !held.retired && plain(held.name.value) === plain(sheet.name),
    );
    if (isHere) return refuse('here-already', `${sheet.name} is at that table already.`);
    return makeAtTable(sessionOf(state, seat)?.id, seat, sheet)(state, actor, history);
  };
