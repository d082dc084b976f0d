import { PictureUpkeep } from '../../src/app/pictures/upkeep.ts';

/** The surroundings of a page that has no other tab, never sleeps, and fails its test on any error. */
export const QUIET_PAGE = {
  tabs: () => ({ tell() {}, close() {} }),
  onVisibility: () => () => {},
  onNetworkChange: () => () => {},
  pictureUpkeep: async () => PictureUpkeep,
  painted: async () => {},
  report(error) {
    throw error;
  },
};
