import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  DRAW_SIZE,
  drawFromWorld,
  drawMore,
  drawOracle,
  enterDrawn,
  isShort,
  putAside,
  redrawEntry,
} from '../../../games/fantasy/opening/drawing.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { charactersIn } from '../../../oracle/draw.ts';
import type { Entry } from '../../../oracle/entry.ts';
import { dealsFromWorld, isWorldCard } from '../../../oracle/world-cards.ts';
import { leads } from '../../../table/guide.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { CareCard } from '../../care/CareCard.tsx';
import { seatName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Previously } from '../../ending/Previously.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { DealtCard } from '../../oracle/DealtCard.tsx';
import { MixEditor } from '../../oracle/MixEditor.tsx';
import { RealDraw } from '../../oracle/RealDraw.tsx';
import { useMix } from '../../oracle/use-mix.ts';
import { KeepAsNote } from '../../world/KeepAsNote.tsx';
import { useWorldCards } from '../../world/WorldCard.tsx';
import { Decks } from './Decks.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

export function DrawStep({ session }: { session: Session }): VNode {
  const { state, seat, act, open } = useTable<FantasyState>();
  const { id, gm } = session;
  const draws = leads(state, session, seat);
  const mix = useMix();
  const world = useWorldCards();
  const [sheet, setSheet] = useState<'real' | 'mix' | null>(null);
  const { drawn } = openingOf(state, id);
  const offered = charactersIn(drawn).length;
  const waiting = !(mix && world) && t('The decks are still loading.');

  const enter = async (entry: Entry): Promise<void> => {
    const isLast = drawn.length + 1 >= DRAW_SIZE;
    if ((await act(enterDrawn(id, entry))) && isLast) setSheet(null);
  };
  const dock =
    drawn.length > 0 ? (
      <Onward from="draw" />
    ) : (
      <div class="pair">
        <Onward from="draw" skipping />
        <Button
          look={draws ? 'primary' : undefined}
          barred={waiting}
          onClick={() => mix && act(drawOracle(id, mix, dealsFromWorld(state) ? world : []))}
        >
          {t('Draw four')}
        </Button>
      </div>
    );
  const lead =
    drawn.length > 0
      ? t('Read these aloud. Today’s story is made of them.')
      : draws
        ? t('Draw four scraps of story, and every phone shows them. Today’s characters come out of them.')
        : t(
            '{player} is about to draw four scraps of story, and every phone shows them. Today’s characters come out of them.',
            { player: seatName(state, gm) },
          );
  return (
    <StepScreen step="draw" lead={lead} dock={dock}>
      {drawn.length === 0 && (
        <>
          <Previously />
          <Decks />
          <CareCard />
        </>
      )}
      <div class="stack dealing">
        {drawn.map((entry, at) => (
          <DealtCard key={entry.id} entry={entry}>
            <div class="entry-actions">
              <Button
                small
                look="quiet"
                label={t('Redraw entry {number}', { number: at + 1 })}
                barred={waiting}
                onClick={() =>
                  mix &&
                  act(
                    isWorldCard(state, entry)
                      ? drawFromWorld(id, world ?? [], entry.id)
                      : redrawEntry(id, mix, entry.id),
                    t('Drawn again.'),
                  )
                }
              >
                {t('Redraw')}
              </Button>
              <Button
                small
                look="quiet"
                label={t('Put aside entry {number}', { number: at + 1 })}
                onClick={() => act(putAside(id, entry.id), t('Put aside.'))}
              >
                {t('Put aside')}
              </Button>
              {isWorldCard(state, entry) ? (
                <Button small look="quiet" icon="book" onClick={() => open(`world/page/${entry.table}`)}>
                  {t('Its page')}
                </Button>
              ) : (
                <KeepAsNote text={translate(entry.text)} />
              )}
            </div>
          </DealtCard>
        ))}
      </div>
      {offered > 0 && isShort(state, id) && (
        <p role="status">
          {t(
            'This draw names only {n, plural, one {# character} other {# characters}}, too few for everyone. Draw more.',
            { n: offered },
          )}
        </p>
      )}
      {drawn.length > 0 && (
        <Button icon="plus" barred={waiting} onClick={() => mix && act(drawMore(id, mix))}>
          {t('Draw more')}
        </Button>
      )}
      {drawn.length > 0 && !!world?.length && (
        <Button icon="book" onClick={() => act(drawFromWorld(id, world))}>
          {t('A card from your world')}
        </Button>
      )}
      <div class="pair">
        <Button onClick={() => setSheet('real')}>{t('Real cards or dice')}</Button>
        <Button onClick={() => setSheet('mix')}>{t('Choose the decks')}</Button>
      </div>
      {sheet === 'real' && mix && (
        <BottomSheet
          title={t('Entry {number}', { number: drawn.length + 1, context: 'of the draw' })}
          onClose={() => setSheet(null)}
        >
          <RealDraw mix={mix} onEntry={enter} />
        </BottomSheet>
      )}
      {sheet === 'mix' && (
        <BottomSheet title={t('The table’s oracle')} onClose={() => setSheet(null)}>
          <MixEditor />
        </BottomSheet>
      )}
    </StepScreen>
  );
}
