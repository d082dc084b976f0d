// The baseline: the required libraries, and one button. Each is really used, so that none is shaken out.
import { signal } from '@preact/signals';
import { Dexie } from 'dexie';
import { h, render } from 'preact';
import { Workbox } from 'workbox-window';
import * as Y from 'yjs';

const taps = signal(0);
const database = new Dexie('bare');
database.version(1).stores({ updates: '++seq' });
const doc = new Y.Doc();

async function keep() {
  doc.getMap('events').set('tap', ++taps.value);
  await database.updates.add({ bytes: Y.encodeStateAsUpdate(doc) });
  for (const { bytes } of await database.updates.toArray()) Y.applyUpdate(doc, bytes);
}

render(h('button', { type: 'button', onClick: keep }, 'Tap ', taps), document.body);
new Workbox('./sw.js').register();
