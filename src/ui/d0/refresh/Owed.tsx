import type { VNode } from 'preact';
import { usesPoints } from '../../../games/d0/models.ts';
import { owedTraits, rollOwed, rollsOwed } from '../../../games/d0/rolls.ts';
import { spentTraits } from '../../../games/d0/sheet.ts';
import { openStakes } from '../../../games/d0/stakes.ts';
import type { Character } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { toast } from '../../kit/toast.tsx';
import { characterName } from '../names.ts';
import { owedText, pointsText } from '../phrases.ts';
import type { Ask } from '../play/asking.ts';
import { useD0 } from '../use-d0.ts';
import { refreshBy } from './roll.ts';

/** What the characters on this phone can do about their spent traits. It waits for them, and holds nobody up. */
export function Owed({ characters, ask }: { characters: Character[]; ask: Ask }): VNode | null {
  const at = useD0();
  const { state, runs, isMine } = at;
  const withPhone = Object.values(state.phones);
  const rows = characters.flatMap((character) => {
    if (!isMine(character) && !(runs && !withPhone.includes(character.seat ?? ''))) return [];
    const { id, points, staked } = character;
    const name = characterName(character);
    const stakes = openStakes(character);
    const rolls = owedTraits(character).reduce((sum, trait) => sum + rollsOwed(trait), 0);
    const canBuy = usesPoints(state.model) && points > 0 && spentTraits(character).length > 0;
    if (rolls + stakes.length === 0 && (!canBuy || (staked && state.model === 'blind'))) return [];
    const owed = rolls + stakes.length > 0 ? owedText(rolls + stakes.length) : pointsText(points);
    const rollAll = async (): Promise<void> => {
      const said = await refreshBy(at, rollOwed(id));
      if (said) toast(said);
    };
    const step = rolls > 0 ? t('Real dice') : t('Buy back');
    return (
      <Row key={id} face={<Face of={id} size="small" />} title={name} detail={owed}>
        <Button small label={`${step}: ${name}`} onClick={() => ask({ about: 'refresh', character: id })}>
          {step}
        </Button>
        {rolls > 0 && (
          <Button small look="brass" label={t('Roll all: {name}', { name })} onClick={rollAll}>
            {t('Roll all')}
          </Button>
        )}
      </Row>
    );
  });
  if (rows.length === 0) return null;
  return (
    <Panel>
      <Rows label={t('Refresh')}>{rows}</Rows>
    </Panel>
  );
}
