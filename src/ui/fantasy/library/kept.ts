import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { type KeptCharacter, myCharacters } from '../../../app/library/characters.ts';
import { joined, locale, t } from '../../../words/t.ts';
import { toast } from '../../kit/toast.tsx';

const kept = signal<KeptCharacter[] | undefined>(undefined);

async function refresh(): Promise<void> {
  kept.value = (await myCharacters.all()).sort((a, b) => a.name.localeCompare(b.name, locale()));
}

/** Undefined until they are read. */
export function useKept(): KeptCharacter[] | undefined {
  useEffect(() => void refresh().catch(() => toast(t('This phone’s storage is not answering.'))), []);
  return kept.value;
}

/** False, after saying so, when the phone's storage fails. */
async function saved(change: Promise<void>): Promise<boolean> {
  try {
    await change;
    await refresh();
    return true;
  } catch {
    toast(t('That was not saved: this phone’s storage is full or not answering.'));
    return false;
  }
}

export async function keep(sheet: KeptCharacter): Promise<boolean> {
  const before = await myCharacters.get(sheet.id).catch(() => undefined);
  if (!(await saved(myCharacters.put(sheet.id, sheet)))) return false;
  const run = (): unknown => saved(before ? myCharacters.put(sheet.id, before) : myCharacters.remove(sheet.id));
  toast(t('{name} is kept under My characters.', { name: sheet.name }), { label: t('Undo'), run });
  return true;
}

export async function forget(sheet: KeptCharacter): Promise<void> {
  if (!(await saved(myCharacters.remove(sheet.id)))) return;
  toast(t('{name} is removed.', { name: sheet.name }), {
    label: t('Undo'),
    run: () => saved(myCharacters.put(sheet.id, sheet)),
  });
}

export const traitLine = ({ traits }: KeptCharacter): string =>
  joined(
    traits.map(({ name, value }) => `${name} ${value}`),
    ', ',
  ) || t('no traits yet');
