// Spending points on spent traits.

import type { VNode } from 'preact';
import { columnOf, numbersOf } from '../../../games/d0/options.ts';
import { buyAtRandom, buyCheapest, waysToBuy } from '../../../games/d0/points.ts';
import { inColumn, spentTraits } from '../../../games/d0/sheet.ts';
import { stakePoints } from '../../../games/d0/stakes.ts';
import type { Column } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { format, t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { NumberKeys, Stepper } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { columnName } from '../names.ts';
import { pointsText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import type { Refreshing } from './Dice.tsx';

export function Buyback(props: Refreshing): VNode {
  const { state } = useD0();
  return (
    <>
      {state.columns.map((column) => (
        <ColumnBuyback key={column.id} column={column} {...props} />
      ))}
    </>
  );
}

function ColumnBuyback({ column, character, run }: Refreshing & { column: Column }): VNode | null {
  const { state, bar } = useD0();
  const spent = inColumn(state, spentTraits(character), column);
  if (spent.length === 0) return null;
  const ways = waysToBuy(state, character, column);
  const hasDie = ways.random !== null;
  const cost = pointsText(ways.chosen);
  const random = buyAtRandom(character.id, column.id);
  return (
    <section class="stack" aria-label={columnName(column)}>
      <h3 dir="auto">{columnName(column)}</h3>
      <Rows>
        {spent
          .map(({ id, value }) => [id, traitName(character, value.name)] as const)
          .map(([id, name], at) => (
            <Row key={id} title={hasDie ? `${at + 1}. ${name}` : name}>
              <Button
                small
                look={hasDie ? undefined : 'brass'}
                label={t('{n, plural, one {# point} other {# points}}: buy back {trait}', {
                  n: ways.chosen,
                  trait: name,
                })}
                barred={format(bar(buyCheapest(character.id, id))?.reason)}
                onClick={() => run(buyCheapest(character.id, id))}
              >
                {cost}
              </Button>
            </Row>
          ))}
      </Rows>
      {hasDie && (
        <>
          <Button look="brass" icon="die" barred={format(bar(random)?.reason)} onClick={() => run(random)}>
            {t('Roll a d{sides} for {n, plural, one {# point} other {# points}}', {
              sides: spent.length,
              n: numbersOf(column).cost,
            })}
          </Button>
          <p class="soft">{t('Or tap what a real d{sides} shows.', { sides: spent.length })}</p>
          <NumberKeys
            label={t('Real d{sides}', { sides: spent.length })}
            to={spent.length}
            onPick={(shown) => run(buyAtRandom(character.id, column.id, shown))}
          />
        </>
      )}
    </section>
  );
}

export function BlindBids({ character }: Refreshing): VNode {
  const { state, act, bar } = useD0();
  const [bids, setBids, done] = useDraft<Record<Id, number>>(`stakes ${character.id}`, {});
  const spent = spentTraits(character);
  const total = spent.reduce((sum, { id }) => sum + (bids[id] ?? 0), 0);
  const stake = stakePoints(character.id, bids);
  return (
    <>
      <p class="soft">
        {character.staked
          ? t('This frame’s bids have been made.')
          : t('Make all your bids before any roll. The points are gone either way.')}
      </p>
      <Rows label={t('Spent')}>
        {spent.map(({ id, value }) => {
          const name = traitName(character, value.name);
          const { die } = numbersOf(columnOf(state, value.column));
          const bid = bids[id] ?? 0;
          return (
            <Row
              key={id}
              title={name}
              detail={
                bid > 0
                  ? t('{bid} in {sides} on a d{sides}', { bid, sides: die })
                  : t('against a d{sides}', { sides: die })
              }
            >
              <Stepper
                label={t('points on {trait}', { trait: name })}
                value={bid}
                max={Math.min(die, Math.max(0, character.points - total + bid))}
                onChange={(next) => setBids({ ...bids, [id]: next })}
              />
            </Row>
          );
        })}
      </Rows>
      <Button look="primary" barred={format(bar(stake)?.reason)} onClick={async () => (await act(stake)) && done()}>
        {t('Bid {n, plural, one {# point} other {# points}}', { n: total })}
      </Button>
    </>
  );
}
