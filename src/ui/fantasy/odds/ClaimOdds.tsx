import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Conflict, type Member, sidesOf } from '../../../games/fantasy/conflict/state.ts';
import { poolsAfter } from '../../../games/fantasy/odds/at-table.ts';
import { chanceToLead } from '../../../games/fantasy/odds/odds.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { LIMITS } from '../../../log/fields.ts';
import { locale, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Stepper } from '../../kit/choices.tsx';
import { percent } from '../words/percent.ts';
import { Spread } from './Spread.tsx';

interface Props {
  conflict: Conflict;
  member: Member;
  /** How many dice the claim gives. */
  dice: number;
  /** It declares that nothing applies, which doubles the other sides. */
  doubles: boolean;
}

/** Beside a claim: "60% to lead". */
export function ClaimOdds({ conflict, member, dice, doubles, half }: Props & { half?: number }): VNode {
  useTable();
  const asked = JSON.stringify([poolsAfter(conflict, member, dice, doubles), member.side, half, locale()]);
  const [answer, setAnswer] = useState({ asked: '', words: '' });
  useEffect(() => {
    const chanceWith = (more: number): string | null => {
      const chance = chanceToLead(poolsAfter(conflict, member, more, doubles), member.side);
      return chance === null ? null : percent(chance);
    };
    // A task for each claim, so that a dozen of them hold up neither the paint nor a tap.
    const timer = setTimeout(() => {
      const [whole, halved] = [chanceWith(dice), half ? chanceWith(half) : null];
      if (!whole) setAnswer({ asked, words: '' });
      else if (halved) setAnswer({ asked, words: t('{chance} to lead, {halved} on half', { chance: whole, halved }) });
      else setAnswer({ asked, words: t('{chance} to lead', { chance: whole }) });
    });
    return () => clearTimeout(timer);
  }, [asked]);
  return <span class="claim-odds">{answer.asked === asked && answer.words}</span>;
}

/** The closer look. */
export function OddsSheet({ conflict, member, dice, doubles, onClose }: Props & { onClose(): void }): VNode {
  const { state } = useTable<FantasyState>();
  const [more, setMore] = useState(dice);
  const hasAllies = conflict.members.filter(({ side }) => side === member.side).length > 1;
  const own = nameOf(state, member.character);
  const name = hasAllies ? t('{name} and allies', { name: own }) : own;
  return (
    <BottomSheet title={t('The odds')} onClose={onClose}>
      {sidesOf(conflict).length < 2 ? (
        <p>{t('There is no opponent yet.')}</p>
      ) : (
        <Spread pools={poolsAfter(conflict, member, more, doubles)} side={member.side} name={name} />
      )}
      <p class="soft">{t('Exact, against the dice that are claimed so far. The others may claim more.')}</p>
      <div class="line">
        <span class="grow">{t('Dice to claim')}</span>
        <Stepper label={t('dice to claim')} value={more} max={LIMITS.dice} onChange={setMore} />
      </div>
    </BottomSheet>
  );
}
