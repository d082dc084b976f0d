import { signal } from '@preact/signals';
import { loader } from '../../../app/release/loader.ts';
import type { Auction, D0State } from '../../../games/d0/state.ts';
import type { Action } from '../../../log/gate.ts';
import { t } from '../../../words/t.ts';
import { toast } from '../../kit/toast.tsx';
import type { AtD0 } from '../use-d0.ts';
import { type Bidding, openBidding } from './bidding.ts';

const sealing = loader(() => import('./sealed-bidding.ts'), 'd0');

const makingKey = signal(false);

/** Until the key and the cryptography are at hand no trait can be tapped, because it would be bid in the open. */
export function biddingIn(at: AtD0, auction: Auction | undefined): Bidding {
  if (!auction?.seal) return { ...openBidding(at, auction), waits: makingKey.value };
  return (
    sealing.value?.sealedBidding(at, auction, auction.seal.key) ?? {
      ...openBidding(at, auction),
      seen: [],
      inView: false,
      waits: true,
    }
  );
}

/** Does something that seals an auction to this phone. */
export async function actWithKey({ table, act }: AtD0, action: (key: string) => Action<D0State>): Promise<unknown> {
  makingKey.value = true;
  try {
    const key = await (await sealing.get()).ownKey(table.privateStore);
    return key ? await act(action(key)) : toast(t('This phone could not save its key, so it cannot seal an auction.'));
  } finally {
    makingKey.value = false;
  }
}
