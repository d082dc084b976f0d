import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { loader } from '../../app/release/loader.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { preference } from '../kit/remembered.ts';

const isMuted = preference('muted', false);
const sound = loader(() => import('./sound.ts'), 'extras');

export function rattle(dice: number): void {
  if (!isMuted.peek()) sound.value?.rattle(dice);
}

/** For the header of any screen that makes a sound. */
export function Mute(): VNode {
  const isOff = isMuted.value;
  // Ahead of the first roll, which opening the speaker would hold up.
  useEffect(() => void (isOff || sound.value), [isOff]);
  return (
    <Button
      small
      look="quiet"
      icon={isOff ? 'muted' : 'sound'}
      label={isOff ? t('Turn the sound on') : t('Mute the dice')}
      onClick={() => (isMuted.value = !isOff)}
    />
  );
}
