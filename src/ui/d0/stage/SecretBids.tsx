import type { VNode } from 'preact';
import { readTraits } from '../../../games/d0/on-stage.ts';
import type { Character, D0State } from '../../../games/d0/state.ts';
import { plain } from '../../../log/text.ts';
import { traitsOf } from '../../../table/character/record.ts';
import type { Secret } from '../../../table/stage/secret.ts';
import { traitName } from '../../context/names.ts';
import { SecretTraits } from '../../gm/SecretTraits.tsx';
import { useSecrets } from '../../gm/use-secrets.ts';
import type { Bidding } from '../play/bidding.ts';
import { useD0 } from '../use-d0.ts';

export function SecretBids({ character, bidding }: { character: Character; bidding: Bidding }): VNode {
  const { table, state } = useD0();
  const { reveal } = useSecrets<D0State>();
  const bid = async (secret: Secret): Promise<void> => {
    const texts = readTraits(state, secret.text);
    if (!(await reveal(secret))) return;
    const sheet = table.state.peek()?.characters[character.id];
    const trait =
      sheet && traitsOf(sheet).find(({ value }) => plain(traitName(sheet, value.name)) === plain(texts[0]?.name ?? ''));
    if (sheet && trait) await bidding.move(sheet, { do: 'bid', trait: trait.id });
  };
  return <SecretTraits character={character.id} verb="bid" onUse={bid} />;
}
