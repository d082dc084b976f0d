import type { Plugin } from 'vite';

/**
 * Has Chromium compile the named chunks whole, off the main thread, as they load. It would otherwise compile each
 * function at its first call, at every start.
 */
export const compileHint = (names: string[]): Plugin => ({
  name: 'compile-hint',
  apply: 'build',
  generateBundle: {
    // The hint must be the first line, and Vite adds one of its own late.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && names.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});
