import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { chanceWhere, type Pool, spreadOf } from '../../../games/fantasy/odds/odds.ts';
import { t } from '../../../words/t.ts';
import { percent } from '../words/percent.ts';
import './odds.css';

/** Results rarer than this are counted in with their neighbour. */
const RARE = 0.005;

interface Props {
  pools: Pool[];
  side: Pool['side'];
  /** Whose side it is. */
  name: string;
}

/** The chance of every result, by the winner's successes. */
export function Spread({ pools, side, name }: Props): VNode {
  const spread = useMemo(() => spreadOf(pools, side), [JSON.stringify(pools), side]);
  if (!spread)
    return <p role="status">{t('Too many dice are unrolled to work this out exactly. Roll some of them first.')}</p>;

  const likely = [...spread].filter(([, chance]) => chance >= RARE).map(([result]) => result);
  const [worst, best] = [Math.min(-1, ...likely), Math.max(1, ...likely)];
  const rows = Array.from({ length: best - worst + 1 }, (_, at) => best - at)
    .map((result) => {
      const covers = (one: number): boolean => Math.min(best, Math.max(worst, one)) === result;
      const orMore = [...spread.keys()].some((one) => one !== result && covers(one)) ? '+' : '';
      const margin = `${Math.abs(result)}${orMore}`;
      const words =
        result === 0 ? t('Tie') : result > 0 ? t('Leads by {margin}', { margin }) : t('Trails by {margin}', { margin });
      return { result, words, chance: chanceWhere(spread, covers) };
    })
    .filter(({ chance }) => chance > 0);
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  return (
    <>
      <h3 aria-live="polite">
        <bdi>{name}</bdi>: {t('{chance} to lead', { chance: percent(chanceWhere(spread, (result) => result > 0)) })}
      </h3>
      <table class="spread" aria-label={t('The spread of successes')}>
        <tbody>
          {rows.map(({ result, words, chance }) => (
            <tr key={result}>
              <th scope="row">{words}</th>
              <td>
                <div class={result > 0 ? 'bar ahead' : 'bar'} style={{ width: `${(100 * chance) / tallest}%` }} />
              </td>
              <td>{percent(chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
