import type { VNode } from 'preact';
import { DisplayScreen } from '../display/DisplayScreen.tsx';
import { AuctionDisplay } from './AuctionDisplay.tsx';

export function Display(): VNode {
  return <DisplayScreen>{(session) => <AuctionDisplay session={session?.id} />}</DisplayScreen>;
}
