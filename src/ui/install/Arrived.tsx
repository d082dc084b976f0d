import type { VNode } from 'preact';
import { isNewHere } from '../../app/release/download.ts';
import { startsOffline } from '../../app/release/updates.ts';
import { t } from '../../words/t.ts';

/** Tells a newcomer when the wifi stops mattering. A table shows only once its game can be played whole. */
export function Arrived({ game }: { game: string }): VNode | null {
  if (!isNewHere.value) return null;
  const isWhole = startsOffline('shell', game);
  return (
    <p class="soft centred" role="status">
      {isWhole
        ? t('The app has arrived, and works without wifi.')
        : t('This phone can play without the wifi, as long as this page stays open.')}
    </p>
  );
}
