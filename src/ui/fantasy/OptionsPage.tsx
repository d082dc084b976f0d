import type { VNode } from 'preact';
import { setOptions } from '../../games/fantasy/options.ts';
import { ROUNDINGS } from '../../games/fantasy/rules/claiming.ts';
import { CONDITIONS } from '../../games/fantasy/rules/listing.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { WrittenRules } from '../playtest/WrittenRules.tsx';
import { OddsToggle } from './odds/wanted.tsx';
import { Bonuses, ListSettings } from './playtest/HouseRules.tsx';
import { RuleLink } from './RuleLink.tsx';
import { useFantasy } from './use-fantasy.ts';
import { whoGoesOn } from './words/house.ts';

export function OptionsPage(): VNode {
  const { state, act, open } = useFantasy();
  return (
    <Screen title={t('Options and house rules')} back>
      <WrittenRules example={t('Whoever lost last frames the next scene.')} />
      <Panel title={t('The List')} aside={<RuleLink topic="list" />}>
        <Chips
          label={t('After a conflict, it gains')}
          options={CONDITIONS.map((condition) => [condition, whoGoesOn(condition)])}
          chosen={state.options.condition}
          onPick={(condition) => act(setOptions({ condition }))}
        />
      </Panel>
      <ListSettings />
      <Panel title={t('Half claims')} aside={<RuleLink topic="claims" />}>
        <Chips
          label={t('Half of an odd trait')}
          options={ROUNDINGS.map((rounding) => [rounding, rounding === 'up' ? t('rounds up') : t('rounds down')])}
          chosen={state.options.rounding}
          onPick={(rounding) => act(setOptions({ rounding }))}
        />
      </Panel>
      <Bonuses />
      <Panel title={t('Odds')}>
        <OddsToggle />
        <Button onClick={() => open('odds')}>{t('Odds before any roll')}</Button>
      </Panel>
    </Screen>
  );
}
