import { toBase64Url } from '../../log/base64url.ts';
import { ID_BYTES, idFromBytes } from '../../log/ids.ts';
import { KEY_BYTES } from '../invite.ts';
import type { Platform } from '../platform.ts';
import { isAboutTime } from '../relay/clock.ts';
import { Author, MAILBOX_KIND, readFrame } from '../relay/nostr.ts';

/** `forgets`: it said OK, and then did not have it. */
export type RelayResult = 'ok' | 'unreachable' | 'rationed' | 'clock' | 'refuses' | 'forgets';

const PATIENCE_MS = 8_000;
const KEEP_SECONDS = 600;

function resultOfRefusal(reason: string): RelayResult {
  if (reason.startsWith('rate-limited')) return 'rationed';
  return isAboutTime(reason) ? 'clock' : 'refuses';
}

/** Stores random bytes as a table would, under a key of no table, and reads them back. */
export function probeRelay(url: string, platform: Platform): Promise<RelayResult> {
  const { random } = platform;
  const id = idFromBytes(random(ID_BYTES));
  const author = new Author({ id, key: random(KEY_BYTES), keyNumber: 1 }, id);
  const now = Math.floor(platform.now() / 1000);
  const tags = [
    ['d', id],
    ['t', author.topic],
    ['expiration', String(now + KEEP_SECONDS)],
  ];
  const event = author.sign({ kind: MAILBOX_KIND, created_at: now, tags, content: toBase64Url(random(1024)) }, random);

  return new Promise((resolve) => {
    const end = (result: RelayResult): void => {
      cancel();
      socket.close();
      resolve(result);
    };
    const send = (...frame: unknown[]): void => socket.send(JSON.stringify(frame));
    const cancel = platform.after(PATIENCE_MS, () => end('unreachable'));
    const socket = platform.socket(url, {
      opened: () => send('EVENT', event),
      closed: () => end('unreachable'),
      received(text) {
        const frame = readFrame(text);
        if (frame?.[0] === 'OK' && frame[2]) send('REQ', 'check', { kinds: [MAILBOX_KIND], '#t': [author.topic] });
        else if (frame?.[0] === 'OK') end(resultOfRefusal(frame[3]));
        else if (frame?.[0] === 'CLOSED') end(resultOfRefusal(frame[2]));
        else if (frame?.[0] === 'EOSE') end('forgets');
        else if (frame?.[2].content === event.content) end('ok');
      },
    });
  });
}
