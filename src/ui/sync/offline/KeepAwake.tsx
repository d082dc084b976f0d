import type { VNode } from 'preact';
import { Toggle } from '../../kit/choices.tsx';
import { keepAwake, useScreenAwake } from '../use-screen-awake.ts';

export function KeepAwake(): VNode {
  useScreenAwake(keepAwake.value);
  if (!('wakeLock' in navigator)) {
    return (
      <p class="soft">Sleep ends a live link. This browser cannot keep the screen on, but the phone’s settings can.</p>
    );
  }
  return (
    <Toggle
      label="Keep the screen awake"
      detail="Sleep ends a live link. Uses more battery."
      checked={keepAwake.value}
      onChange={(checked) => {
        keepAwake.value = checked;
      }}
    />
  );
}
