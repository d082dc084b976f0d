import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { startTable } from '../../app/start-table.ts';
import { tables } from '../../app/tables.ts';
import { isRefusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Genre } from '../../oracle/decks/decks.ts';
import { type Card, cardOf, nameOn, welcome } from '../../table/card/card.ts';
import { cardCode } from '../../table/card/code.ts';
import { format, t } from '../../words/t.ts';
import { textOn } from '../card/card-text.ts';
import { usePicture } from '../card/use-picture.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { recall, remember } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { toast } from '../kit/toast.tsx';
import { leaveTour } from './start.ts';

interface Props {
  /** Of a table that is started from here. */
  genre?: Genre;
  children: ComponentChildren;
}

/** The character's card, and the ways on from a game for one. */
export function Farewell({ hero, ...props }: Props & { hero: Id }): VNode | null {
  const { table, game } = useTable();
  const { log } = table;
  const card = useMemo(() => log && cardOf(log, game.rules, hero), [log, hero]);
  return card && <WithCard card={card} {...props} />;
}

function WithCard({ card, genre, children }: Props & { card: Card }): VNode {
  const { table, state, game, open } = useTable();
  const [isAsking, setAsking] = useState(false);
  const name = nameOn(card);
  const picture = usePicture(card, textOn(card, game.rules), state.name);
  // So that it waits under Bring a character, at any table that this phone joins.
  useEffect(() => remember('card', cardCode(card)), [card]);

  const found = async (founder: string): Promise<unknown> => {
    const id = await startTable(t('{name}’s table', { name: founder }), state.game, founder, genre);
    if (isRefusal(id)) return toast(format(id.reason));
    remember('name', founder);
    const real = await tables.open(id);
    await real?.whenLive();
    real?.act(welcome(game.rules, card, real.seat.peek() ?? ''));
    go(`t/${id}/table`, 'replace');
    return true;
  };
  const leave = (): unknown => leaveTour(table);
  const isExpected = recall('tried from', '') !== '';
  const dock = (
    <>
      <Button look="primary" onClick={isExpected ? leave : () => setAsking(true)}>
        {isExpected ? t('To the table') : t('Start a table with {name}', { name })}
      </Button>
      <div class="pair">
        <Button onClick={() => go(`try/${state.game}`, 'replace')}>{t('Another story')}</Button>
        <Button onClick={leave}>{t('Finish', { context: 'tour' })}</Button>
      </div>
    </>
  );
  return (
    <Screen title={name} subtitle={t('Ready for a real table')} back dock={dock}>
      {children}
      <button type="button" class="won-card" onClick={() => open(`card/${card.character.id}`)}>
        {picture && <img src={picture.url} alt={t('The card of {name}', { name })} />}
        <span class="soft">{t('Save or share it')}</span>
      </button>
      {isAsking && (
        <TextSheet
          title={t('Start a table')}
          label={t('Your name')}
          draft="founder"
          initial={recall('name', '')}
          submit={t('Start the table')}
          onSubmit={(text) =>
            found(text.trim()).catch(() =>
              toast(t('The table could not be saved on this phone. Check that it has room, and try again.')),
            )
          }
          onClose={() => setAsking(false)}
        />
      )}
    </Screen>
  );
}
