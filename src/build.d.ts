/** Differs between builds, so that no checkpoint outlives the code that folded it. */
declare const BUILD: string;
