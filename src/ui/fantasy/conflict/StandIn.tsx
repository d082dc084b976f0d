import type { VNode } from 'preact';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { playerOf } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { useFantasy } from '../use-fantasy.ts';

/** Says that this phone is acting for someone else's character. */
export function StandIn({ character, onStop }: { character: Id; onStop(): void }): VNode {
  const player = playerOf(useFantasy().state, character);
  return (
    <div class="line stand-in">
      <b class="grow">{t('Standing in for {player}’s phone', { player })}</b>
      <Button small look="quiet" onClick={onStop}>
        {t('Stop', { context: 'standing in' })}
      </Button>
    </div>
  );
}

/** The way to choose for someone whose own phone has yet to. */
export function Awaited({ character, onStandIn }: { character: Id; onStandIn(character: Id): void }): VNode {
  const player = playerOf(useFantasy().state, character);
  return (
    <div class="line awaited">
      <p class="grow soft">{t('{player} is choosing.', { player })}</p>
      <Button small look="quiet" onClick={() => onStandIn(character)}>
        {t('Choose for {player}', { player })}
      </Button>
    </div>
  );
}
