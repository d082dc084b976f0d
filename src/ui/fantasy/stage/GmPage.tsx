import type { ComponentChildren, VNode } from 'preact';
import { Roster } from '../../gm/Roster.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { useStage } from './use-stage.tsx';

export function GmPage(props: { back?: boolean; children?: ComponentChildren }): VNode {
  return <Roster model={useStage(useFantasy().session)} {...props} />;
}
