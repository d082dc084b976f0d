import type { VNode } from 'preact';
import { beats, type FantasyProgress } from '../../../games/fantasy/alone/gm.ts';
import { shareOf } from '../../../games/fantasy/conflict/state.ts';
import { isOut } from '../../../games/fantasy/harm.ts';
import { isCrossed } from '../../../games/fantasy/list/entries.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useFantasy } from '../use-fantasy.ts';

interface Props {
  progress: FantasyProgress;
}

export function Upshot({
  progress,
  round: { foe, contest },
}: Props & { round: FantasyProgress['played'][number] }): VNode {
  const { state } = useFantasy();
  const { hero, session, played } = progress;
  const [by, loser] = beats(contest, foe.id, hero) ? [foe.id, hero] : [hero, foe.id];
  const { answer, successes: harm, suggestion } = (contest.outcome && shareOf(contest.outcome, by, loser)) ?? {};
  if (!answer) return <p class="upshot">{t('Every die cancelled out. Nobody loses, and nobody gives way.')}</p>;
  const name = nameOf(state, loser);
  const trait = suggestion?.value.change?.name;
  const said = (): string => {
    if (answer.reply === 'accept')
      return trait ? t('{name} accepts, and gains “{trait}”.', { name, trait }) : t('{name} accepts.', { name });
    return isOut(state, session, loser)
      ? t('{name} refuses. Harm as high as one’s best trait means being out for today.', { name })
      : t('{name} refuses, and takes {harm} harm.', { name, harm });
  };
  return (
    <p class="upshot line">
      <Face of={loser} />
      <span class="grow">
        <b>{said()}</b>{' '}
        {played.length === 1 && loser !== hero && t('Losers go on the List, to come back in a later session.')}
        {loser === hero &&
          answer.reply === 'harm' &&
          progress.now &&
          t('Harm adds up, and locks every trait that is no higher.')}
      </span>
    </p>
  );
}

export function Moral({ progress: { hero } }: Props): VNode {
  const { state } = useFantasy();
  const name = nameOf(state, hero);
  const entries = state.list.filter(({ character }) => character === hero);
  const future = (): string => {
    if (entries.length === 0) return t('{name} has yet to earn a return.', { name });
    return entries.every(({ id }) => isCrossed(state, id))
      ? t('{name} earned a return, and spent it on dice.', { name })
      : t('{name} is on it, and will be back in turn.', { name });
  };
  return (
    <Panel title={t('The List')} quiet>
      <ol class="returning">
        {state.list.map(({ id, character }) => (
          <li key={id}>
            <Face of={character} size="small" />
            {isCrossed(state, id) ? <s>{nameOf(state, character)}</s> : nameOf(state, character)}
          </li>
        ))}
      </ol>
      <p>
        {t(
          'Losers go on the List. Each new session brings back those at its top, if their players have come. An entry can also be crossed off for dice.',
        )}{' '}
        <b>{future()}</b>
      </p>
    </Panel>
  );
}
