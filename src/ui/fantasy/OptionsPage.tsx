import type { VNode } from 'preact';
import { setOptions } from '../../games/fantasy/options.ts';
import { ROUNDINGS } from '../../games/fantasy/rules/claiming.ts';
import { CONDITIONS } from '../../games/fantasy/rules/listing.ts';
import { WHO_GOES_ON } from '../../games/fantasy/story.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Chips } from '../kit/choices.tsx';
import { Screen } from '../kit/Screen.tsx';
import { OddsToggle } from './odds/wanted.tsx';
import { RuleLink } from './RuleLink.tsx';
import { useFantasy } from './use-fantasy.ts';

export function OptionsPage(): VNode {
  const { state, act, open } = useFantasy();
  return (
    <Screen title="Table options" back>
      <p class="soft">These hold for every phone, from now on. Nothing that has happened changes.</p>
      <Card title="The List" aside={<RuleLink topic="list" />}>
        <Chips
          label="After a conflict, it gains"
          options={CONDITIONS.map((condition) => [condition, WHO_GOES_ON[condition]])}
          chosen={state.options.condition}
          onPick={(condition) => act(setOptions({ condition }))}
        />
      </Card>
      <Card title="Half claims" aside={<RuleLink topic="claims" />}>
        <Chips
          label="Half of an odd trait"
          options={ROUNDINGS.map((rounding) => [rounding, `rounds ${rounding}`])}
          chosen={state.options.rounding}
          onPick={(rounding) => act(setOptions({ rounding }))}
        />
      </Card>
      <Button icon="book" onClick={() => open('house')}>
        House rules, bonuses and the List’s dice
      </Button>
      <Card title="Odds">
        <OddsToggle />
        <Button onClick={() => open('odds')}>Odds before any roll</Button>
      </Card>
    </Screen>
  );
}
