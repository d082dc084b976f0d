// These screens lead into one another, so they load together.
export { BuildPage } from './BuildPage.tsx';
export { CastPage } from './CastPage.tsx';
export { CharacterPage, MePage } from './CharacterPage.tsx';
export { PickPage } from './PickPage.tsx';
export { WritePage } from './WritePage.tsx';
