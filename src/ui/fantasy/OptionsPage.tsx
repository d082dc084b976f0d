import type { VNode } from 'preact';
import { setOptions } from '../../games/fantasy/options.ts';
import { ROUNDINGS } from '../../games/fantasy/rules/claiming.ts';
import { CONDITIONS } from '../../games/fantasy/rules/listing.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { OddsToggle } from './odds/wanted.tsx';
import { RuleLink } from './RuleLink.tsx';
import { useFantasy } from './use-fantasy.ts';
import { whoGoesOn } from './words/house.ts';

export function OptionsPage(): VNode {
  const { state, act, open } = useFantasy();
  return (
    <Screen title={t('Table options')} back>
      <p class="soft">{t('These hold for every phone, from now on. Nothing that has happened changes.')}</p>
      <Panel title={t('The List')} aside={<RuleLink topic="list" />}>
        <Chips
          label={t('After a conflict, it gains')}
          options={CONDITIONS.map((condition) => [condition, whoGoesOn(condition)])}
          chosen={state.options.condition}
          onPick={(condition) => act(setOptions({ condition }))}
        />
      </Panel>
      <Panel title={t('Half claims')} aside={<RuleLink topic="claims" />}>
        <Chips
          label={t('Half of an odd trait')}
          options={ROUNDINGS.map((rounding) => [rounding, rounding === 'up' ? t('rounds up') : t('rounds down')])}
          chosen={state.options.rounding}
          onPick={(rounding) => act(setOptions({ rounding }))}
        />
      </Panel>
      <Button icon="book" onClick={() => open('house')}>
        {t('House rules, bonuses and the List’s dice')}
      </Button>
      <Panel title={t('Odds')}>
        <OddsToggle />
        <Button onClick={() => open('odds')}>{t('Odds before any roll')}</Button>
      </Panel>
    </Screen>
  );
}
