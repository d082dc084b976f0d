import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { lazy } from '../kit/lazy.tsx';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import { pausingOf } from './pausing.ts';
import './care.css';

const TopicsSheet = lazy(async () => (await import('./TopicsSheet.tsx')).TopicsSheet);

export function PauseButton({ table }: { table: TableRuntime }): VNode {
  return (
    <Button class="pause-button" look="quiet" small icon="hand" label={t('Pause')} onClick={pausingOf(table).pause} />
  );
}

export function Pause({ table }: { table: TableRuntime }): VNode | null {
  const { isPaused, resume } = pausingOf(table);
  return isPaused.value ? <Paused onResume={resume} /> : null;
}

/** The same on every phone, so that none shows who asked. It lies over the page, and whatever was being typed stays. */
function Paused({ onResume }: { onResume(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isListing, setListing] = useState(false);
  useScreenAwake();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Not a button, which the next key of someone who was typing would press.
    element?.querySelector('h2')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="paused"
      aria-label={t('Paused')}
      onCancel={({ target }) => target === dialog.current && onResume()}
    >
      <div>
        <Icon name="hand" />
        <h2 tabIndex={-1}>{t('Let’s pause')}</h2>
        <p>{t('Nobody has to say who asked, or why. Take a breath, skip ahead, or change what just happened.')}</p>
      </div>
      <Button look="quiet" onClick={() => setListing(true)}>
        {t('Topics to leave out')}
      </Button>
      <Button look="primary" onClick={onResume}>
        {t('Resume')}
      </Button>
      {isListing && <TopicsSheet onClose={() => setListing(false)} />}
    </dialog>
  );
}
