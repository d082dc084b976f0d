import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { harmOf } from '../../../games/fantasy/harm.ts';
import { harmBars } from '../../../games/fantasy/rules/claiming.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { Track } from './Track.tsx';
import { TraitSheet } from './TraitSheet.tsx';

/** Each trait as the dice that it gives. A tap edits it. */
export function Traits({ sheet }: { sheet: Character }): VNode {
  const { state, session } = useFantasy();
  const [picked, setPicked] = useState<Id | 'new' | null>(null);
  const harm = harmOf(state, session?.id, sheet.id);
  const isBlank = sheet.traits.length === 0;
  return (
    <Panel>
      <Rows label={t('Traits')}>
        {traitsOf(sheet).map(({ id, value: { name, value } }) => {
          const isLocked = harmBars(value, harm);
          const locked = isLocked && (
            <span class="trait-locked">
              <Icon name="lock" /> {t('Locked by harm')}
            </span>
          );
          return (
            <Row
              key={id}
              title={<span class="trait-name">{traitName(sheet, name)}</span>}
              detail={locked}
              faded={isLocked}
              onClick={() => setPicked(id)}
            >
              <Track of="dice" length={value} filled={isLocked ? 0 : value} />
              <span class="trait-value">{value}</span>
            </Row>
          );
        })}
      </Rows>
      {isBlank && <p>{t('No traits yet. They give the dice, and set how much harm a character can take.')}</p>}
      <Button small={!isBlank} look={isBlank ? 'brass' : 'quiet'} icon="plus" onClick={() => setPicked('new')}>
        {t('Add a trait')}
      </Button>
      {picked && (
        <TraitSheet
          character={sheet.id}
          trait={sheet.traits.find(({ id }) => id === picked)}
          onClose={() => setPicked(null)}
        />
      )}
    </Panel>
  );
}
