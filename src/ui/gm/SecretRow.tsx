import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { kindName } from './SecretSheet.tsx';
import { type Kept, useSecrets } from './use-secrets.ts';
import './gm.css';

interface Props {
  secret: Kept;
  /** Whose it is, where the row does not stand under them. */
  owner?: string;
  /** One that was prepared is changed in its scenario. */
  onEdit?(secret: Kept): void;
}

export function SecretRow({ secret, owner, onEdit }: Props): VNode {
  const { state, open } = useTable();
  const { reveal } = useSecrets();
  const isEarly = secret.of !== null && !state.characters[secret.of];
  return (
    <div class="secret">
      <button
        type="button"
        class="grow"
        onClick={() => (secret.scenario ? open(`prepare/${secret.scenario}`) : onEdit?.(secret))}
      >
        <span class="eyebrow">
          <Icon name="lock" /> {owner ?? kindName(secret.kind)}
        </span>{' '}
        <span class="written" dir="auto">
          {secret.text}
        </span>
      </button>
      <Button
        small
        look="brass"
        label={t('Reveal {text}', { text: secret.text })}
        barred={isEarly && t('Its character is not in play.')}
        onClick={() => reveal(secret, undefined, t('Revealed to the table.'))}
      >
        {t('Reveal')}
      </Button>
    </div>
  );
}
