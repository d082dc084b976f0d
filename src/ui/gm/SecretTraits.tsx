import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import type { Secret } from '../../table/stage/secret.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { useSecrets } from './use-secrets.ts';
import './gm.css';

interface Props {
  character: Id;
  /** The game's word for using a trait. */
  verb: 'claim' | 'bid';
  onUse(secret: Secret): unknown;
}

/** Beside a character's open traits in a conflict. Using one reveals it. */
export function SecretTraits({ character, verb, onUse }: Props): VNode | null {
  const own = useSecrets().kept.filter(({ kind, of }) => kind === 'trait' && of === character);
  if (own.length === 0) return null;
  return (
    <div class="pair secret-traits">
      {own.map((secret) => (
        <Button key={secret.id} class="secret-trait" icon="lock" onClick={() => onUse(secret)}>
          <bdi class="grow">{secret.text}</bdi>{' '}
          <small>{verb === 'bid' ? t('Reveal and bid') : t('Reveal and claim')}</small>
        </Button>
      ))}
    </div>
  );
}
