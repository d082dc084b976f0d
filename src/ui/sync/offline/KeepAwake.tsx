import type { VNode } from 'preact';
import { isInstalledOnIos } from '../../../app/browser.ts';
import { isAwakeRefused, isLockIgnoredOnIos } from '../../../app/offline/awake.ts';
import { t } from '../../../words/t.ts';
import { Toggle } from '../../kit/choices.tsx';
import { keepAwake, useScreenAwake } from '../use-screen-awake.ts';

export function KeepAwake(): VNode {
  useScreenAwake(keepAwake.value);
  if (isInstalledOnIos() && isLockIgnoredOnIos(navigator.userAgent)) {
    return (
      <p class="soft">
        {t(
          'Sleep ends a live link. Before iOS 18.4 an installed app cannot keep the screen on: lengthen Auto-Lock in Settings, under Display & Brightness.',
        )}
      </p>
    );
  }
  if (!('wakeLock' in navigator)) {
    return (
      <p class="soft">
        {t('Sleep ends a live link. This browser cannot keep the screen on, but the phone’s settings can.')}
      </p>
    );
  }
  return (
    <Toggle
      label={t('Keep the screen awake')}
      detail={
        keepAwake.value && isAwakeRefused.value
          ? t('The phone refuses just now, so it will sleep. Turn off battery saving.')
          : t('Sleep ends a live link. Uses more battery.')
      }
      checked={keepAwake.value}
      onChange={(checked) => {
        keepAwake.value = checked;
      }}
    />
  );
}
