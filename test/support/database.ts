// The app's database as JSON, as the frozen samples have it.

/** Uses none of the app's code, and nothing outside itself, so that it runs in a page too. */
export async function layDown(json) {
  const bytes = (_, value) =>
    value?.base64 ? Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0)) : value;
  const { version, stores } = JSON.parse(json, bytes);
  const opening = indexedDB.open('brass-mirror', version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      // Dexie calls a compound index "[one+other]".
      for (const index of indexes) store.createIndex(index, index[0] === '[' ? index.slice(1, -1).split('+') : index);
      for (const row of rows) store.add(row);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

/** Gives all that is in the database, and empties it. */
export async function takeOut() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await result(indexedDB.open('brass-mirror'));
  const stores = [];
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name, 'readwrite').objectStore(name);
    const [rows] = await Promise.all([store.getAll(), store.clear()].map(result));
    stores.push({
      name,
      keyPath: store.keyPath,
      autoIncrement: store.autoIncrement,
      indexes: [...store.indexNames],
      rows,
    });
  }
  database.close();
  const text = (_, value) => (value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value);
  return JSON.stringify({ version: database.version, stores }, text);
}
