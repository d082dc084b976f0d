import type { VNode } from 'preact';
import { revealAndClaim } from '../../../games/fantasy/conflict/revealing.ts';
import { readTrait } from '../../../games/fantasy/one-line.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { SecretTraits } from '../../gm/SecretTraits.tsx';
import { useSecrets } from '../../gm/use-secrets.ts';
import { claiming } from '../conflict/way.ts';

export function SecretClaims({ conflict, character }: { conflict: Id; character: Id }): VNode {
  const { reveal } = useSecrets<FantasyState>();
  return (
    <SecretTraits
      character={character}
      verb="claim"
      onUse={(secret) =>
        reveal(secret, claiming(conflict, revealAndClaim(conflict, character, readTrait(secret.text))))
      }
    />
  );
}
