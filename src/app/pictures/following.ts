import type { Cancel } from '../../sync/platform.ts';
import type { PictureSetup, PictureUpkeep } from './upkeep.ts';

/** Starts a live table's picture upkeep once it has a picture. That code is no part of play. */
export function followPictures(setup: PictureSetup): Cancel {
  const { around, pictures, state } = setup;
  let upkeep: PictureUpkeep | undefined;
  let [isWanted, isStopped] = [false, false];
  const start = (): void => {
    if (isWanted) return;
    isWanted = true;
    around.pictureUpkeep().then((Upkeep) => {
      if (!isStopped) upkeep = new Upkeep(setup);
    }, around.report);
  };
  // Those that nothing names have yet to be freed.
  const lookOnDisk = (): unknown => isWanted || pictures.disk.list().then(({ size }) => size && start(), around.report);
  const stops = [
    state.subscribe((now) => isWanted || (Object.keys(now?.pictures.on ?? {}).length > 0 && start())),
    pictures.arrivals.subscribe(lookOnDisk),
    around.onVisibility((isVisible) => isVisible && lookOnDisk()),
  ];
  return () => {
    isStopped = true;
    for (const stop of stops) stop();
    upkeep?.stop();
  };
}
