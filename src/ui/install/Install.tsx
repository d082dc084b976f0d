import { signal } from '@preact/signals';
import type { VNode } from 'preact';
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

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

// An iPad calls itself a Mac.
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export function Install(): VNode | null {
  const prompt = offered.value;
  if (isInstalled() || !isSecureContext || !(prompt || isIos())) return null;
  const install = (): void => {
    offered.value = null;
    void prompt?.prompt();
  };
  return (
    <Panel title={t('Put it on your home screen')}>
      <p class="soft">{t('From the home screen it starts with no network, and the browser keeps your tables.')}</p>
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
