// As much of a page as the code that reads this phone’s storage touches. Import it before that code.
import 'fake-indexeddb/auto';

Object.assign(globalThis, {
  BUILD: 'tests',
  addEventListener() {},
  document: { getElementById: () => null, querySelector: () => null, addEventListener() {} },
  navigator: {},
  location: new URL('http://127.0.0.1/'),
  history: { state: null, replaceState() {} },
  localStorage: Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, text) => void Object.assign(localStorage, { [key]: text }),
    removeItem: (key) => void delete localStorage[key],
  }),
});
