import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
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
import { callFor } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { charactersIn } from '../../../oracle/draw.ts';
import type { Entry } from '../../../oracle/entry.ts';
import { dealsFromWorld, isWorldCard } from '../../../oracle/world-cards.ts';
import { leads } from '../../../table/guide.ts';
import { hostOf } from '../../../table/sessions.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { CareCard } from '../../care/CareCard.tsx';
import { seatName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Previously } from '../../ending/Previously.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { DealtCard } from '../../oracle/DealtCard.tsx';
import { Decks } from '../../oracle/Decks.tsx';
import { useMix } from '../../oracle/use-mix.ts';
import { KeepAsNote } from '../../world/KeepAsNote.tsx';
import { useWorldCards } from '../../world/WorldCard.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

const RealDraw = lazy(async () => (await import('../../oracle/RealDraw.tsx')).RealDraw, 'extras');
const MixEditor = lazy(async () => (await import('../../oracle/MixEditor.tsx')).MixEditor, 'extras');

const aboutToDraw = (player: string): string => t('{player} will draw today’s story.', { player });

const BeforeDraw = (): VNode => (
  <>
    <Previously />
    <Decks />
    <CareCard />
  </>
);

/** Where a newcomer waits until the session starts. */
export function Awaiting(): VNode {
  const { state } = useTable();
  return (
    <StepScreen step="draw" lead={aboutToDraw(seatName(state, hostOf(state) ?? null))}>
      <BeforeDraw />
    </StepScreen>
  );
}

export function DrawStep({ session }: { session: Session }): VNode {
  const { state, seat, act, open } = useTable<FantasyState>();
  const { id, gm } = session;
  const draws = leads(state, session, seat);
  const mix = useMix();
  const world = useWorldCards();
  const [sheet, setSheet] = useState<'real' | 'mix' | null>(null);
  const [hasAsked, setAsked] = useState(false);
  /** A player only reads the draw, until they ask to change it. */
  const changes = draws || hasAsked;
  const { drawn } = openingOf(state, id);
  const offered = charactersIn(drawn).length;
  const waiting = !(mix && world) && t('The decks are still loading.');

  // A player who was waiting for the draw hears it read aloud, and goes on to pick.
  const wasWaiting = useMemo(() => drawn.length === 0, []);
  const call = wasWaiting && !changes && drawn.length > 0 && callFor(state, id, seat);
  useLayoutEffect(() => {
    if (call) open(`opening/${call}`, 'replace');
  }, [call]);

  const enter = async (entry: Entry): Promise<void> => {
    const isLast = drawn.length + 1 >= DRAW_SIZE;
    if ((await act(enterDrawn(id, entry))) && isLast) setSheet(null);
  };
  const redraw = (entry: (typeof drawn)[number]): unknown =>
    mix &&
    act(
      isWorldCard(state, entry) ? drawFromWorld(id, world ?? [], entry.id) : redrawEntry(id, mix, entry.id),
      t('Drawn again.'),
    );
  const dock =
    drawn.length > 0 ? (
      <Onward from="draw" />
    ) : (
      changes && (
        <div class="pair">
          <Onward from="draw" skipping />
          <Button
            look="primary"
            barred={waiting}
            onClick={() => mix && act(drawOracle(id, mix, dealsFromWorld(state) ? world : []))}
          >
            {t('Draw four')}
          </Button>
        </div>
      )
    );
  const lead =
    drawn.length > 0
      ? t('Today’s story is made of these.')
      : changes
        ? t('Draw four scraps of story, and read them aloud. Today’s characters come out of them.')
        : aboutToDraw(seatName(state, gm));
  return (
    <StepScreen step="draw" lead={lead} dock={dock}>
      {drawn.length === 0 && <BeforeDraw />}
      <div class="stack dealing">
        {drawn.map((entry, at) => (
          <DealtCard key={entry.id} entry={entry}>
            {changes && (
              <div class="entry-actions">
                <Button
                  small
                  look="quiet"
                  label={t('Redraw entry {number}', { number: at + 1 })}
                  barred={waiting}
                  onClick={() => redraw(entry)}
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
                <InWorld entry={entry} />
              </div>
            )}
          </DealtCard>
        ))}
      </div>
      {changes ? (
        <>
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
        </>
      ) : (
        <Button look="quiet" onClick={() => setAsked(true)}>
          {drawn.length > 0 ? t('Change the draw') : t('Draw here')}
        </Button>
      )}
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

function InWorld({ entry }: { entry: Entry }): VNode {
  const { state, open } = useTable();
  return isWorldCard(state, entry) ? (
    <Button small look="quiet" icon="book" onClick={() => open(`world/page/${entry.table}`)}>
      {t('Its page')}
    </Button>
  ) : (
    <KeepAsNote text={translate(entry.text)} />
  );
}
