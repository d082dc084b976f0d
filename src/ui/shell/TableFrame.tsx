import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { loader } from '../../app/release/loader.ts';
import { Pause, PauseButton } from '../care/Pause.tsx';
import { TimeLeft } from '../care/TimeLeft.tsx';
import { askedUndo } from '../context/asked-undo.ts';
import type { Page } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';
import { NextMove } from '../guide/NextMove.tsx';
import { useFollowing } from '../guide/use-following.ts';
import { Arrived } from '../install/Arrived.tsx';
import { lazy } from '../kit/lazy.tsx';
import { ScreenFrame } from '../kit/Screen.tsx';
import { Banners } from '../people/Banners.tsx';
import { PickSeat } from '../people/PickSeat.tsx';
import { useGuardedTaps } from '../people/use-guarded-taps.ts';
import { useLatecomer } from '../people/use-latecomer.ts';
import { Status } from '../sync/Status.tsx';
import { keepAwake, useScreenAwake } from '../sync/use-screen-awake.ts';
import { NotePage, useWorldAhead, WorldPage } from '../world/WorldPage.tsx';
import { Beside } from './Beside.tsx';
import { Tabs } from './Tabs.tsx';

/** The house rules are with the options, and links to either lead there. */
function HousePage(): VNode {
  const Options = useTable().game.pages.options;
  return <Options args={[]} />;
}

/** The screens that both games share, by name. A game's own page of the same name comes first. */
const pages: Record<string, Page> = {
  table: lazy(async () => (await import('../people/TablePage.tsx')).TablePage),
  invite: lazy(async () => (await import('../sync/Invite.tsx')).Invite),
  seat: PickSeat,
  house: HousePage,
  ending: lazy(async () => (await import('../ending/EndingPage.tsx')).EndingPage),
  recap: lazy(async () => (await import('../ending/RecapPage.tsx')).RecapPage),
  oracles: lazy(async () => (await import('../oracle/TableOracles.tsx')).TableOracles, 'extras'),
  world: WorldPage,
  note: NotePage,
  prepare: lazy(async () => (await import('../scenario/PreparePage.tsx')).PreparePage, 'extras'),
  card: lazy(async () => (await import('../card/CardPage.tsx')).CardPage, 'extras'),
  arrive: lazy(async () => (await import('../card/ArrivePage.tsx')).ArrivePage, 'extras'),
  age: lazy(async () => (await import('../age/NewAge.tsx')).NewAge, 'extras'),
  convention: lazy(async () => (await import('../convention/ConventionPage.tsx')).ConventionPage, 'extras'),
  late: lazy(async () => (await import('../convention/Latecomer.tsx')).Latecomer),
  bring: lazy(async () => (await import('../bring/BringPage.tsx')).BringPage, 'extras'),
  history: lazy(async () => (await import('../history/HistoryPage.tsx')).HistoryPage, 'extras'),
};

const UndoSheet = lazy(async () => (await import('../history/UndoSheet.tsx')).UndoSheet);
const WhichSession = lazy(async () => (await import('../people/WhichSession.tsx')).WhichSession);
const TourPlay = lazy(async () => (await import('../tour/Coach.tsx')).TourPlay, 'extras');
const Coach = lazy(async () => (await import('../tour/Coach.tsx')).Coach, 'extras');

const flashes = loader(async () => (await import('../show/Flashes.tsx')).Flashes, 'extras');
const shownPicture = loader(async () => (await import('../pictures/Shown.tsx')).Shown, 'extras');

/** By itself, since it reads what most taps change, and the frame need not be drawn again for those. */
function Following(): null {
  useFollowing();
  useWorldAhead();
  return null;
}

export function TableFrame({ path: [name = 'me', ...args] }: { path: string[] }): VNode {
  const { table, game, state, seat } = useTable();
  useScreenAwake(keepAwake.value);
  useGuardedTaps(table);
  const onNeither = useLatecomer();
  // Nobody holds the display, so it has no seat, no tabs and no questions.
  const isDisplay = name === 'display';
  const isSeated = seat !== null;
  // A tour has its own guide.
  const isTried = !!table.record.value.tour;
  const banners = !isDisplay && (
    <>
      {!isSeated && <Arrived game={state.game} />}
      <Banners />
    </>
  );
  const frame = useMemo(
    () => ({
      status: <Status />,
      urgent: !isTried && <PauseButton table={table} />,
      aside: <TimeLeft />,
      next: !isTried && <NextMove />,
      banners,
      home: `t/${table.id}/play`,
    }),
    [isDisplay, isSeated, isTried],
  );
  const Flashes = flashes.value;
  const ShownPicture = (isDisplay || isSeated) && state.pictures.shown.length > 0 && shownPicture.value;
  const named = [game.pages, pages].find((some) => Object.hasOwn(some, name))?.[name] ?? (game.pages.me as Page);
  const Shown = isTried && name === 'play' ? TourPlay : named;
  return (
    <ScreenFrame.Provider value={frame}>
      <Following />
      {game.watch && <game.watch />}
      {isTried && <Coach />}
      {isDisplay || (!isSeated && name === 'convention' && (!state.convention.origin || args[0] === 'gm')) ? (
        <Shown args={args} />
      ) : seat === null ? (
        <PickSeat />
      ) : onNeither ? (
        <WhichSession onNeither={onNeither} />
      ) : (
        <>
          <Shown key={name} args={args} />
          <Beside panes={game.beside} page={name} />
          <Tabs table={table.id} tabs={game.tabs} shown={name} isInside={args.length > 0} />
        </>
      )}
      {askedUndo.value && <UndoSheet {...askedUndo.value} />}
      {Flashes && <Flashes />}
      {ShownPicture && <ShownPicture />}
      <Pause table={table} />
    </ScreenFrame.Provider>
  );
}
