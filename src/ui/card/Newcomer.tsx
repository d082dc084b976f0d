import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { isRefusal } from '../../log/gate.ts';
import { openCard, sheetHere, welcome } from '../../table/card/card.ts';
import type { UnreadCard } from '../../table/card/code.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Medal } from '../faces/Medal.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { textOn } from './card-text.ts';
import { faultText } from './faults.ts';
import { lookOn } from './use-picture.ts';
import './card.css';

export function Newcomer({ unread }: { unread: UnreadCard }): VNode {
  const { table, state, game, seat, act, open } = useTable();
  const [player, setPlayer] = useState(seat ?? '');
  const card = unread.game === state.game && openCard(unread, game.rules);
  if (!card) {
    const other = unread.game !== state.game && Object.hasOwn(games, unread.game) && games[unread.game]?.title;
    return (
      <Screen title={t('Bring your own character')} back>
        <Empty
          icon="cards"
          title={other ? t('That card is for a table of {game}', { game: other }) : faultText('newer')}
        >
          <Button onClick={() => open('arrive', 'replace')}>{t('Try another card')}</Button>
        </Empty>
      </Screen>
    );
  }
  const { name, aim, traits, entries } = textOn(card, game.rules);
  const arrive = welcome(game.rules, card, player);
  const verdict = table.log && arrive(state, table.actor, table.log);
  const isPlayed = sheetHere(state, card)?.left === false;
  const toSheet = (): void => {
    const here = sheetHere(table.state.peek() ?? state, card)?.id;
    open(here ? `character/${here}` : 'me', 'replace');
  };
  const bring = async (): Promise<unknown> =>
    (await act(
      arrive,
      isPlayed ? t('{name} is up to date.', { name }) : t('{name} has joined the table.', { name }),
    )) && toSheet();
  const dock = (
    <Button look="primary" onClick={isRefusal(verdict) ? toSheet : bring}>
      {isRefusal(verdict) ? t('Open the sheet') : isPlayed ? t('Bring the changes') : t('Bring them in')}
    </Button>
  );
  return (
    <Screen title={t('Bring your own character')} back dock={dock}>
      {(isRefusal(verdict) || isPlayed) && (
        <Panel tone="brass">
          <p role="status">
            {isRefusal(verdict)
              ? format(verdict.reason)
              : t('{name} is here already, and the card has news.', { name })}
          </p>
        </Panel>
      )}
      <div class="newcomer">
        <Medal {...lookOn(card)} name={name} size="portrait" />
        <h2 dir="auto">{name}</h2>
        <p class="voice" dir="auto">
          {aim}
        </p>
      </div>
      {!isPlayed && (
        <Chips
          label={t('Played by')}
          options={Object.values(state.seats).map((one) => [one.id, one.name])}
          chosen={player}
          onPick={(picked) => setPlayer(picked)}
        />
      )}
      {traits.length + entries > 0 && (
        <Panel title={t('On the card')} quiet>
          <Rows>
            {traits.map((trait, at) => (
              <Row key={at} title={trait.name} detail={trait.note}>
                {trait.dice && <b>{trait.dice}</b>}
              </Row>
            ))}
            {entries > 0 && (
              <Row
                title={t('{n, plural, one {# List entry} other {# List entries}}', { n: entries })}
                detail={t('Placed by when they were earned')}
              />
            )}
          </Rows>
        </Panel>
      )}
    </Screen>
  );
}
