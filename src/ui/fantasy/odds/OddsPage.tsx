import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Contender, claimsOf, contenderFor, poolsIn, readLineUp } from '../../../games/fantasy/odds/line-up.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Chips, Stepper } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { Spread } from './Spread.tsx';
import { OddsToggle } from './wanted.tsx';

const OFFERED = 8;

/** Before any roll: the line-up that the path names, or just two handfuls of dice. */
export function OddsPage({ args }: { args: string[] }): VNode {
  const { state, session } = useTable<FantasyState>();
  const [lineUp, setLineUp] = useState(() => readLineUp(state, args));
  const [named] = useState(() => lineUp.flatMap(({ character }) => character || []));
  const cast = openingOf(state, session?.id).roles.map(({ character }) => character);
  const recent = Object.values(state.characters).filter(({ named, retired }) => named && !retired);
  const offered = [...new Set([...named, ...cast, ...recent.map(({ id }) => id).reverse()])].slice(
    0,
    Math.max(OFFERED, cast.length + named.length),
  );
  const pools = poolsIn(state, session?.id, lineUp);
  const titleOf = (side: number): string => [t('One side'), t('The other')][side] ?? t('Another side');
  const [first, ally] = lineUp.filter(({ side }) => side === 0);
  const own = first?.character ? nameOf(state, first.character) : titleOf(0);
  const name = ally ? t('{name} and allies', { name: own }) : own;

  const panel = (one: Contender, at: number): VNode => {
    const { character, side, ticked, extra } = one;
    const change = (changes: Partial<Contender>): void => setLineUp(lineUp.with(at, { ...one, ...changes }));
    const dice = pools[at]?.unrolled ?? 0;
    const isAlly = lineUp[at - 1]?.side === side;
    const claims = claimsOf(state, session?.id, lineUp, one).map(({ owner, trait: { id, value: text } }) => {
      const [trait, { value }] = [traitName(state.characters[owner], text.name), text];
      const flaw = t('{owner}’s {trait} {value}', { owner: nameOf(state, owner), trait, value });
      return [id, owner === character ? `${trait} ${value}` : flaw] as const;
    });
    const label = isAlly ? t('dice for their ally') : side === 0 ? t('dice for one side') : t('dice for the other');
    return (
      <Panel
        key={at}
        title={isAlly ? t('Their ally') : titleOf(side)}
        aside={<Stepper label={label} value={dice} onChange={(next) => change({ extra: extra + next - dice })} />}
      >
        {offered.length > 0 && (
          <Chips
            label={t('Who')}
            hideLabel
            options={offered.map((id) => [id, nameOf(state, id)])}
            chosen={character}
            onPick={(id) => change(contenderFor(state, id, side))}
          />
        )}
        {claims.length > 0 && (
          <Chips
            label={t('Claims')}
            options={claims}
            chosen={(id) => ticked.includes(id)}
            onPick={(id) =>
              change({ ticked: ticked.includes(id) ? ticked.filter((held) => held !== id) : [...ticked, id] })
            }
          />
        )}
      </Panel>
    );
  };

  return (
    <Screen title={t('Odds')} back dock={<Spread pools={pools} side={0} name={name} />}>
      {lineUp.map(panel)}
      <OddsToggle />
    </Screen>
  );
}
