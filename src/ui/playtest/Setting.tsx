import type { ComponentProps, VNode } from 'preact';
import { Stepper } from '../kit/choices.tsx';

/** A number with its name beside it. */
export function Setting({ title, ...stepper }: { title: string } & ComponentProps<typeof Stepper>): VNode {
  return (
    <div class="line">
      <bdi class="grow">{title}</bdi>
      <Stepper {...stepper} />
    </div>
  );
}
