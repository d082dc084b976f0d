import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { harmOf } from '../../../games/fantasy/harm.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { traitDice } from '../../../games/fantasy/rules/claiming.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Chips, Stepper } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { Spread } from './Spread.tsx';
import { OddsToggle } from './wanted.tsx';

const OFFERED = 8;
const SOME_DICE = 3;

/** One of the two. Its dice are those of the ticked traits, and any on top. */
interface Corner {
  character: Id;
  ticked: Id[];
  extra: number;
}

/** Before any roll: two characters, or just two handfuls of dice. The path may name the two. */
export function OddsPage({ args }: { args: string[] }): VNode {
  const { state, session } = useTable<FantasyState>();
  const cornerFor = (named?: Id): Corner => {
    const sheet = Object.values(state.characters).find(({ id }) => id === named);
    const [best] = traitsOf(sheet).sort((a, b) => b.value.value - a.value.value);
    return { character: sheet?.id ?? '', ticked: best ? [best.id] : [], extra: best ? 0 : SOME_DICE };
  };
  const [corners, setCorners] = useState(() => [cornerFor(args[0]), cornerFor(args[1])]);
  const cast = openingOf(state, session?.id).roles.map(({ character }) => character);
  const recent = Object.values(state.characters).filter(({ named, retired }) => named && !retired);
  const offered = [
    ...new Set([
      ...args.filter((id) => Object.hasOwn(state.characters, id)),
      ...cast,
      ...recent.map(({ id }) => id).reverse(),
    ]),
  ].slice(0, Math.max(OFFERED, cast.length + 2));

  const sides = corners.map((corner, side) => {
    const harm = harmOf(state, session?.id, corner.character);
    const owners = new Set([corner.character, corners[1 - side]?.character ?? '']);
    const claims = [...owners]
      .flatMap((owner) =>
        traitsOf(state.characters[owner]).map(({ id, value: { name, value } }) => ({
          id,
          words:
            owner === corner.character
              ? `${traitName(state.characters[owner], name)} ${value}`
              : t('{owner}’s {trait} {value}', {
                  owner: nameOf(state, owner),
                  trait: traitName(state.characters[owner], name),
                  value,
                }),
          dice: traitDice(value, 'full', harm, state.options.rounding),
        })),
      )
      .filter(({ dice }) => dice > 0);
    const fromTraits = claims.reduce((sum, { id, dice }) => sum + (corner.ticked.includes(id) ? dice : 0), 0);
    const title = side === 0 ? t('One side') : t('The other');
    const name = corner.character ? nameOf(state, corner.character) : title;
    return { ...corner, title, name, claims, fromTraits, dice: Math.max(0, fromTraits + corner.extra) };
  });
  const pools = sides.map(({ dice }, side) => ({ side, dice: [], unrolled: dice }));
  const change = (side: number, changes: Partial<Corner>): void =>
    setCorners(corners.map((corner, at) => (at === side ? { ...corner, ...changes } : corner)));

  return (
    <Screen title={t('Odds')} back dock={<Spread pools={pools} side={0} name={sides[0]?.name ?? ''} />}>
      {sides.map(({ title, character, ticked, claims, fromTraits, dice }, side) => (
        <Panel
          key={side}
          title={title}
          aside={
            <Stepper
              label={side === 0 ? t('dice for one side') : t('dice for the other')}
              value={dice}
              onChange={(next) => change(side, { extra: next - fromTraits })}
            />
          }
        >
          {offered.length > 0 && (
            <Chips
              label={t('Who')}
              hideLabel
              options={offered.map((id) => [id, nameOf(state, id)])}
              chosen={character}
              onPick={(id) => change(side, cornerFor(id))}
            />
          )}
          {claims.length > 0 && (
            <Chips
              label={t('Claims')}
              options={claims.map(({ id, words }) => [id, words])}
              chosen={(id) => ticked.includes(id)}
              onPick={(id) =>
                change(side, { ticked: ticked.includes(id) ? ticked.filter((one) => one !== id) : [...ticked, id] })
              }
            />
          )}
        </Panel>
      ))}
      <OddsToggle />
    </Screen>
  );
}
