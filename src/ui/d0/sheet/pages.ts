// These screens lead into one another, so they load together.
export { CastPage } from './CastPage.tsx';
export { CharacterPage, MePage } from './CharacterPage.tsx';
export { WritePage } from './WritePage.tsx';
