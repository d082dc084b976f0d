/** A hash of the source. It names a release's cache, and no checkpoint outlives the code that folded it. */
declare const BUILD: string;
