import type { VNode } from 'preact';
import { adjustHarm, harmOf, isOut } from '../../../games/fantasy/harm.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { Stepper } from '../../kit/choices.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { LONGEST_TRACK, outAt } from './Track.tsx';

/** A box for each harm until the character is out, with a padlock on those that lock a trait. */
export function HarmCard({ sheet, session }: { sheet: Character; session: Id }): VNode {
  const { state, act } = useFantasy();
  const harm = harmOf(state, session, sheet.id);
  const out = outAt(sheet);
  const locks = traitsOf(sheet).map(({ value }) => value.value);
  const boxes = out > LONGEST_TRACK || sheet.traits.length === 0 ? [] : Array.from({ length: out }, (_, at) => at + 1);
  return (
    <Panel tone={isOut(state, session, sheet.id) ? 'danger' : undefined}>
      <div class="line harm-head">
        <h2>{t('Harm')}</h2>
        <span class="grow">
          <RuleLink topic="harm" />
        </span>
        <Stepper label={t('harm')} value={harm} onChange={(to) => act(adjustHarm(session, sheet.id, to - harm))} />
      </div>
      <div class="harm-track" aria-hidden="true">
        {boxes.map((box) => (
          <i key={box} class={box <= harm ? 'filled' : undefined}>
            {locks.includes(box) && <Icon name="lock" />}
          </i>
        ))}
      </div>
      <p class="soft">
        {harm > 0 && <span class="spoken">{t('At harm {harm}.', { harm })} </span>}
        {isOut(state, session, sheet.id)
          ? t('Out of conflicts.')
          : sheet.traits.length > 0 && t('Out at {out}.', { out })}{' '}
        {t('Harm clears when the session ends.')}
      </p>
    </Panel>
  );
}
