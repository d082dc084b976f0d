// What the app goes by as the GM, and a scenario's notes advise. Here, so that the notes load neither game's rules.

/** The least harm that an opponent gives in to. */
export const TOO_MUCH_HARM = 3;

/** In doublings: the least and the most that a scene's sacrifice is worth. */
export const SACRIFICE = { least: 2, most: 4 };
