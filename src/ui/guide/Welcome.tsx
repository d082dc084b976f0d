import type { VNode } from 'preact';
import { games } from '../../app/games.ts';
import type { Look } from '../../table/faces/face.ts';
import { nextMove } from '../../table/guide.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Medal } from '../faces/Medal.tsx';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { remember, useWhileHere } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import './guide.css';

export interface WelcomeCard extends Look {
  title: string;
  text: string;
}

/** Three cards for someone who has just sat down. */
export function Welcome({ cards }: { cards: readonly WelcomeCard[] }): VNode {
  const { table, game, state, seat, session, open } = useTable();
  const [at, setAt] = useWhileHere('welcome', 0);
  const { title, text, ...look } = cards[at] as WelcomeCard;
  const isLast = at === cards.length - 1;
  const leave = (): void => {
    const move = seat && nextMove(game.guide, state, seat, table.id);
    open(move && (session || !move.isWait) ? move.page : 'play', 'replace');
  };
  const tryIt = (): void => {
    remember('tried from', `t/${table.id}/play`);
    go('try');
  };
  const dock = (
    <div class="pair">
      <Button onClick={isLast ? tryIt : leave}>{isLast ? t('Try it first') : t('Skip')}</Button>
      <Button look="primary" onClick={isLast ? leave : () => setAt(at + 1)}>
        {isLast ? t('To the table') : t('Next')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Welcome')} subtitle={`${tableName(state.name)} · ${games[state.game]?.title}`} back dock={dock}>
      <div class="welcome" aria-live="polite">
        <section key={at} class="card framed" aria-label={title}>
          <p class="eyebrow">{t('{n} of {total}', { n: at + 1, total: cards.length })}</p>
          <Medal {...look} name={title} size="portrait" />
          <h2>{title}</h2>
          <p>{text}</p>
        </section>
        {isLast && (
          <p class="soft">
            <Icon name="hand" /> {t('The hand, above, pauses the game for everyone. It never says who asked.')}
          </p>
        )}
      </div>
    </Screen>
  );
}
