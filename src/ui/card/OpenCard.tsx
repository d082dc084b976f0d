import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import type { TableRecord } from '../../app/runtime/record.ts';
import { tables } from '../../app/tables.ts';
import { openCard } from '../../table/card/card.ts';
import type { UnreadCard } from '../../table/card/code.ts';
import { type CardFault, readCard } from '../../table/card/code.ts';
import { t } from '../../words/t.ts';
import { gameScreens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { remember } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { CardScreen } from './CardScreen.tsx';
import { textOn } from './card-text.ts';
import { faultText } from './faults.ts';

/** Where a card's link leads, outside any table. */
export function OpenCard({ args: [code = ''] }: { args: string[] }): VNode {
  const card = useMemo(() => readCard(`#/card/${code}`), [code]);
  return typeof card === 'string' ? <Unread fault={card} /> : <Opened key={code} unread={card} />;
}

function Unread({ fault }: { fault: CardFault }): VNode {
  return (
    <Screen title={t('A character’s card')} back>
      <Panel tone="danger">
        <p role="alert">{faultText(fault)}</p>
      </Panel>
    </Screen>
  );
}

function Opened({ unread }: { unread: UnreadCard }): VNode | null {
  const screens = gameScreens.get(unread.game);
  const game = screens?.value;
  const [held, setHeld] = useState<TableRecord[]>();
  const { code } = unread;
  const card = useMemo(() => game && openCard(unread, game.rules), [game]);
  useEffect(() => {
    // So that it is at hand once this phone has joined a table.
    if (unread.time > 0) remember('card', code);
    tables.list().then(setHeld, () => setHeld([]));
  }, []);
  if ((screens && !game) || !held) return null;
  if (!game || !card) return <Unread fault="newer" />;
  const shows = textOn(card, game.rules);
  const suited = held.filter(({ game }) => game === card.game);
  return (
    <CardScreen card={card} shows={shows}>
      <Panel tone="brass">
        <Rows>
          {suited.map(({ id, name }) => (
            <Row key={id} title={t('Bring to {name}', { name })} onClick={() => go(`t/${id}/arrive/${code}`)} />
          ))}
        </Rows>
        {suited.length === 0 && (
          <>
            <p>
              {t('Join or start a table of {game}. {name} will be waiting under Me, Bring your own character.', {
                game: games[card.game]?.title,
                name: shows.name,
              })}
            </p>
            <div class="pair">
              <Button onClick={() => go('new')}>{t('Start a table')}</Button>
              <Button look="primary" onClick={() => go('join')}>
                {t('Join a table')}
              </Button>
            </div>
          </>
        )}
      </Panel>
    </CardScreen>
  );
}
