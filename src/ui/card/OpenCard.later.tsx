import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import type { TableRecord } from '../../app/runtime/record.ts';
import { tables } from '../../app/tables.ts';
import type { CharacterCard } from '../../table/card/card.ts';
import { type CardFault, cardCode, readCard } from '../../table/card/code.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { remember } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { CardScreen } from './CardScreen.tsx';
import { faultText } from './faults.ts';
import { useKeepsakes } from './use-keepsakes.ts';

/** Where a card's link leads, outside any table. */
export function OpenCard({ args: [code = ''] }: { args: string[] }): VNode {
  const card = useMemo(() => readCard(`#/card/${code}`), [code]);
  return typeof card === 'string' ? <Unread fault={card} /> : <Opened key={code} card={card} />;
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

function Opened({ card }: { card: CharacterCard }): VNode | null {
  const keepsakes = useKeepsakes(card.game);
  const [held, setHeld] = useState<TableRecord[]>();
  const code = cardCode(card);
  useEffect(() => {
    // So that it is at hand once this phone has joined a table.
    if (card.time > 0) remember('card', code);
    tables.list().then(setHeld, () => setHeld([]));
  }, []);
  if (keepsakes === undefined || !held) return null;
  const likeness = keepsakes?.cards.likeness(card);
  if (!likeness) return <Unread fault="newer" />;
  const suited = held.filter(({ game }) => game === card.game);
  return (
    <CardScreen card={card} likeness={likeness}>
      <Panel tone="brass">
        <Rows>
          {suited.map(({ id, name }) => (
            <Row key={id} title={t('Bring to {name}', { name })} onClick={() => go(`t/${id}/arrive/${code}`)} />
          ))}
        </Rows>
        {suited.length === 0 && (
          <>
            <p>
              {t('Join or start a table of {game}. {name} will be waiting under Me, Bring a character.', {
                game: games[card.game]?.title,
                name: likeness.name,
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
