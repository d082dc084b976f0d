import type { VNode } from 'preact';
import { arriving, trouble } from '../../app/release/download.ts';
import { loader } from '../../app/release/loader.ts';
import { unmarked } from '../../table/world/unmarked.ts';
import { dirOf, t } from '../../words/t.ts';
import type { Page } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';
import { Arriving } from '../kit/Arriving.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { useFirst } from '../kit/use-first.tsx';
import { useWorldSoon } from './use-world.ts';

const screens = loader(() => import('./screens.tsx'), 'extras');

/**
 * Loads the screens and writes the pages while nobody waits, since the first time is several times slower than the
 * next. It waits for the log, whose state takes the checkpoint's place.
 */
export function useWorldAhead(): void {
  const isLive = useTable().table.phase.value === 'live';
  useWorldSoon(1_000, isLive);
  if (isLive) void screens.get();
}

const orPlainNotes = (name: 'WorldScreen' | 'NoteScreen'): Page =>
  function OrPlainNotes({ args }) {
    const Loaded = screens.value?.[name];
    if (Loaded) return <Loaded args={args} />;
    return arriving.value.length > 0 || trouble.value === 'stuck' ? <PlainNotes args={args} /> : null;
  };

export const WorldPage: Page = orPlainNotes('WorldScreen');
export const NotePage: Page = orPlainNotes('NoteScreen');

/** Until the extras are here: the note that was asked for, or else all of them, the latest first. */
function PlainNotes({ args }: { args: string[] }): VNode {
  const notes = Object.values(useTable().state.notes).filter(({ value }) => !value.removed);
  const asked = notes.find(({ id }) => args.includes(id));
  const [shown, more] = useFirst('notes', asked ? [asked] : notes.reverse(), 10);
  return (
    <Screen title={t('World')} back={args.length > 0}>
      <Arriving />
      {shown.map(({ id, value: { title, text } }) => (
        <Panel key={id} title={title}>
          <p class="written page-words" dir={dirOf(text)}>
            {unmarked(text)}
          </p>
        </Panel>
      ))}
      {more}
    </Screen>
  );
}
