import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { bringIn, changesIn, compare, comparePrivately, updated } from '../../table/world/adding.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { back } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import type { Pace } from '../publish/pace.ts';
import { usePace } from '../publish/use-pace.tsx';
import { BringPreview } from './BringPreview.tsx';
import { Readers } from './Readers.tsx';
import { limits, type ReadWorld, readWorld } from './read-world.ts';
import { usePrivatePages } from './use-private-pages.ts';
import { usePublishPages } from './use-publish-pages.ts';
import { useWorld } from './use-world.ts';

export function BringWorld(): VNode {
  const { table, state } = useTable();
  const publish = usePublishPages();
  const world = useWorld();
  const secrets = usePrivatePages();
  const { run, bar } = usePace();
  const picker = useRef<HTMLInputElement>(null);
  const [read, setRead] = useState<ReadWorld | string>('');
  const [isPrivate, setIsPrivate] = useState(secrets.isDefault);
  const [replaces, setReplaces] = useState(false);

  const choose = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = '';
    setReplaces(false);
    if (files.length > 0) run(async (pace) => setRead(await readWorld(files, state, pace)));
  };

  const compared = useMemo(() => {
    if (typeof read === 'string' || !world) return [];
    return isPrivate ? comparePrivately(read.pages, world, secrets.all) : compare(read.pages, world.state, world.pages);
  }, [read, world, isPrivate]);
  const coming = changesIn(compared, replaces);
  const n = coming.length;

  const keepPrivately = async (pace: Pace): Promise<boolean> => {
    const held = new Map(secrets.all.map((packed) => [packed.page.id, packed]));
    const before = coming.flatMap(({ here }) => held.get(here ?? '') ?? []);
    const after = coming.map(({ packed, here }) => {
      const old = held.get(here ?? '');
      return old ? updated(old, packed) : packed;
    });
    await pace(t('Writing'), after, (packed) => secrets.keep([packed]));
    const undo = (): void => {
      secrets.forget(after);
      secrets.keep(before);
    };
    toast(t('Kept in World, on this phone only.'), { label: t('Undo'), run: undo });
    return true;
  };
  const said = t('{n, plural, one {# page is} other {# pages are}} in the world.', { n });
  const bring = (): unknown =>
    run(async (pace) => {
      const pages = coming.map(({ packed }) => packed);
      if (await (isPrivate ? keepPrivately(pace) : publish(pages, bringIn(coming), said))) back(`t/${table.id}/world`);
    });

  const isRead = typeof read !== 'string';
  const dock = (
    <>
      {bar}
      <div class="pair">
        <Button look={isRead ? undefined : 'primary'} onClick={() => picker.current?.click()}>
          {isRead ? t('Other files') : t('Choose files')}
        </Button>
        {isRead && (
          <Button look="primary" barred={n === 0 && t('There is nothing new in these files.')} onClick={bring}>
            {t('Bring in {n, plural, one {# page} other {# pages}}', { n })}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Screen title={t('Bring a world in')} back dock={dock}>
      <input ref={picker} type="file" multiple hidden onChange={({ currentTarget }) => choose(currentTarget)} />
      {isRead ? (
        <>
          <Readers isPrivate={isPrivate} onChange={setIsPrivate} />
          <BringPreview compared={compared} skipped={read.skipped} replaces={replaces} onReplace={setReplaces} />
        </>
      ) : (
        <Empty icon="file" title={t('Your notes become pages')}>
          <p>{t('Choose Markdown files, or a zipped Obsidian folder. You see what comes in before anything does.')}</p>
          <p class={read ? 'problem' : 'soft'} role="status">
            {read || limits()}
          </p>
        </Empty>
      )}
    </Screen>
  );
}
