import { signal } from '@preact/signals';
import type { Auction, D0State } from '../../../games/d0/state.ts';
import type { Action } from '../../../log/gate.ts';
import { t } from '../../../words/t.ts';
import { toast } from '../../kit/toast.tsx';
import type { AtD0 } from '../use-d0.ts';
import { type Bidding, openBidding } from './bidding.ts';

const load = () => import('./sealed-bidding.ts');
const loaded = signal<Awaited<ReturnType<typeof load>> | null>(null);

const notLoaded = (): string =>
  t('Sealed bids have not reached this phone yet. Reload with the network on, or tell the ST your bid.');

/** Until the cryptography has loaded, a sealed auction shows nothing, and the gate refuses moves in it. */
export function biddingIn(at: AtD0, auction: Auction | undefined): Bidding {
  if (!auction?.seal) return openBidding(at, auction);
  if (loaded.value) return loaded.value.sealedBidding(at, auction, auction.seal.key);
  load().then(
    (module) => (loaded.value = module),
    () => toast(notLoaded()),
  );
  return { ...openBidding(at, auction), seen: [], inView: false };
}

/** Does something that seals an auction to this phone. */
export async function actWithKey({ table, act }: AtD0, action: (key: string) => Action<D0State>): Promise<unknown> {
  loaded.value = await load().catch(() => null);
  if (!loaded.value) return toast(notLoaded());
  const key = await loaded.value.ownKey(table.privateStore);
  return key ? act(action(key)) : toast(t('This phone could not save its key, so it cannot seal an auction.'));
}
