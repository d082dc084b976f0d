import { signal } from '@preact/signals';
import { arrived, type Part, partsFor, trouble } from './download.ts';

/** Code that is imported when it is first wanted, and its part of the app is on the phone. */
export interface Loader<T> {
  /** Undefined until then, and if it failed. Reading it starts the loading, and a component is drawn again at the end. */
  readonly value: T | undefined;
  get(): Promise<T>;
}

/** The build puts whatever `load` imports into `extras` if that is written at the call. */
export function loader<T>(load: () => Promise<T>, part: Part = 'shell'): Loader<T> {
  const loaded = signal<T | undefined>(undefined);
  let loading: Promise<T> | undefined;
  const start = async (): Promise<T> => {
    await Promise.all(partsFor(part).map(arrived));
    loaded.value = await load();
    return loaded.peek() as T;
  };
  const get = (): Promise<T> => {
    if (loading) return loading;
    loading = start();
    loading.catch((error) => {
      console.error(error);
      trouble.value = 'stuck';
    });
    return loading;
  };
  return {
    get,
    get value() {
      void get();
      return loaded.value;
    },
  };
}
