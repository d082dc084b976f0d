import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { isInstalled, isSafariTab } from '../../app/browser.ts';
import { readyOffline } from '../../app/release/updates.ts';
import { rich } from '../../words/rich.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

const offered = signal<InstallPrompt | null>(null);
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  offered.value = event as InstallPrompt;
});
addEventListener('appinstalled', () => (offered.value = null));

export function Install(): VNode | null {
  const prompt = offered.value;
  if (isInstalled() || !(prompt || isSafariTab())) return null;
  // On an iPhone the installed app starts with nothing of what this tab has fetched.
  const isShared = !isSafariTab();
  const install = (): void => {
    offered.value = null;
    void prompt?.prompt();
  };
  return (
    <Panel title={t('Put it on your home screen')}>
      <p class="soft">
        {isShared && readyOffline.value
          ? t('From the home screen it starts with no network, and the browser keeps your tables.')
          : t(
              'Open it there once with a network, and wait until it says that it is ready. After that it starts with none, and keeps its tables.',
            )}
      </p>
      {prompt ? (
        <Button look="brass" onClick={install}>
          {t('Install')}
        </Button>
      ) : (
        <p>{rich('Tap the browser’s <strong>Share</strong> button, then <strong>Add to Home Screen</strong>.')}</p>
      )}
    </Panel>
  );
}
