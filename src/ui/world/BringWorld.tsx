import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { openFolderAside } from '../../app/oracle-import.ts';
import { bringIn, type Compared, compare, type Incoming, rewritten } from '../../table/world/adding.ts';
import { FolderReader } from '../../table/world/folder.ts';
import { FOLDER_LIMITS, type Skipped } from '../../table/world/folder-files.ts';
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
import { usePrivatePages } from './use-private-pages.ts';
import { useWorld } from './use-world.ts';

interface Read {
  pages: Incoming[];
  skipped: Skipped[];
}

const limits = (): string =>
  t('Up to {files, number} notes and {text} MB of text, in files of {picked} MB in all.', {
    files: FOLDER_LIMITS.files,
    text: FOLDER_LIMITS.text / 1e6,
    picked: FOLDER_LIMITS.picked / 1e6,
  });

const tooMuch = (): string => `${t('That is too much to bring in at once.')} ${limits()}`;

export function BringWorld(): VNode {
  const { table, state, act } = useTable();
  const world = useWorld();
  const secrets = usePrivatePages();
  const { run, bar } = usePace();
  const picker = useRef<HTMLInputElement>(null);
  const [read, setRead] = useState<Read | string>('');
  const [isPrivate, setIsPrivate] = useState(secrets.isDefault);
  const [replaces, setReplaces] = useState(false);

  const open = async (files: File[], pace: Pace): Promise<Read | string> => {
    const size = files.reduce((sum, file) => sum + file.size, 0);
    if (size > FOLDER_LIMITS.picked || files.length > FOLDER_LIMITS.files) return tooMuch();
    const picked = await Promise.all(
      files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    ).catch(() => null);
    if (!picked) return t('That file could not be read. If it is in the cloud, download it first.');
    const opened = await openFolderAside(picked);
    if ('refused' in opened)
      return opened.refused === 'damaged'
        ? t('That zip is damaged, or has a password. Zip the folder again.')
        : tooMuch();
    const reader = new FolderReader(opened.texts, state);
    await pace(t('Reading'), reader.files, (file) => reader.read(file));
    return { pages: reader.pages, skipped: [...reader.skipped, ...opened.skipped] };
  };
  const choose = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = '';
    setReplaces(false);
    if (files.length > 0) run(async (pace) => setRead(await open(files, pace)));
  };

  const compared = useMemo((): Compared[] => {
    if (typeof read === 'string' || !world) return [];
    const inPublic = compare(read.pages, world.state, world.pages);
    if (!isPrivate) return inPublic;
    // Nothing private may change a public page, so other words for one of its name make a page of their own.
    const kept = secrets.all.map(({ page }) => page);
    return compare(read.pages, world.state, kept).map((one, at) => {
      const { status, here } = inPublic[at] as Compared;
      return status === 'same' || here === one.packed.page.id ? { ...one, status: 'same' } : one;
    });
  }, [read, world, isPrivate]);
  const coming = compared.filter(
    ({ status }) => status === 'new' || status === 'adds' || (status === 'differs' && replaces),
  );
  const n = coming.length;

  const keepPrivately = async (pace: Pace): Promise<boolean> => {
    const held = new Map(secrets.all.map((packed) => [packed.page.id, packed]));
    const before = coming.flatMap(({ here }) => held.get(here ?? '') ?? []);
    const after = coming.map(({ packed, here }) => {
      const old = held.get(here ?? '');
      return old
        ? rewritten(old, {
            ...packed,
            page: { ...old.page, aliases: packed.page.aliases, words: packed.page.words || old.page.words },
          })
        : packed;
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
      if (await (isPrivate ? keepPrivately(pace) : act(bringIn(compared, replaces), said))) back(`t/${table.id}/world`);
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
