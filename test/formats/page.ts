// As much of a page as the code that reads this phone’s storage touches. Import it before that code.
import 'fake-indexeddb/auto';

const items = new Map();

Object.assign(globalThis, {
  BUILD: 'tests',
  addEventListener() {},
  document: { getElementById: () => null, querySelector: () => null, addEventListener() {} },
  navigator: {},
  location: new URL('http://127.0.0.1/'),
  history: { state: null, replaceState() {} },
  localStorage: {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  },
});
