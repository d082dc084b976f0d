import type { VNode } from 'preact';
import { games } from '../../app/games.ts';
import type { Look } from '../../table/faces/face.ts';
import { nextMove } from '../../table/guide.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Medal } from '../faces/Medal.tsx';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { remember } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import './guide.css';

const LOOKS: Look[] = [
  { emblem: 'open-book', colour: 'teal' },
  { emblem: 'scales', colour: 'plum' },
  { emblem: 'hourglass', colour: 'rust' },
];

/** The game in three sentences, for someone who has just sat down: its story, its conflicts, and what they leave behind. */
export function Welcome({ lines }: { lines: readonly [string, string, string] }): VNode {
  const { table, game, state, seat, open } = useTable();
  const leave = (): void => {
    const move = seat && nextMove(game.guide, state, seat, table.id);
    open(move ? move.page : 'play', 'replace');
  };
  const tryIt = (): void => {
    remember('tried from', `t/${table.id}/play`);
    go(`try/${state.game}`);
  };
  const dock = (
    <div class="pair">
      <Button onClick={tryIt}>{t('Try it first')}</Button>
      <Button look="primary" onClick={leave}>
        {t('To the table')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Welcome')} subtitle={games[state.game]?.title} back dock={dock}>
      <div class="in-brief">
        <div class="card framed">
          {LOOKS.map((look, at) => (
            <p key={at} class="line">
              <Medal {...look} name={`${at + 1}`} size="large" />
              <span class="grow">{lines[at]}</span>
            </p>
          ))}
        </div>
        <p class="soft centred">
          <Icon name="hand" /> {t('The hand pauses the game, anonymously.')}
        </p>
      </div>
    </Screen>
  );
}
