import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { browserPlatform } from '../../sync/browser-platform.ts';
import { readCode } from '../../sync/camera/code.ts';
import { Catcher } from '../../sync/camera/moving-code.ts';
import { compareKeys, inviteCode, readInvite } from '../../sync/invite.ts';
import { readGreeting } from '../../sync/pairing/pairing.ts';
import type { SealFault } from '../../sync/seal.ts';
import type { Sharing } from '../runtime/sharing.ts';
import { Pairer } from './pairer.ts';

export type ScanFault = SealFault | 'foreign' | 'own-invite' | 'stray-answer';

export type Sighting =
  | { is: 'nothing' }
  | { is: 'part'; caught: number; needed: number }
  | { is: 'merged'; added: number; behind: boolean; seat?: Id }
  /** One that leads elsewhere, or to another key. */
  | { is: 'invite'; code: string }
  | { is: 'fault'; fault: ScanFault };

const faulty = (fault: ScanFault): Sighting => ({ is: 'fault', fault });

/** Makes sense of whatever the camera sees at a table, so that nobody has to say which kind of code it is. */
export class Scanning {
  readonly sighting: Signal<Sighting> = signal({ is: 'nothing' });
  readonly pairer: Pairer;
  readonly #sharing: Sharing;
  readonly #catcher: Catcher;

  constructor(sharing: Sharing) {
    this.#sharing = sharing;
    this.#catcher = new Catcher(sharing.invite.id);
    this.pairer = new Pairer(sharing.invite, browserPlatform(), (...link) => sharing.sync.adopt(...link));
  }

  see(bytes: Uint8Array, text: string): void {
    const code = readCode(bytes);
    if (code.kind === 'frame') this.#seeFrame(code.body);
    else if (code.kind === 'pairing') this.#seePairing(code.body);
    else this.sighting.value = code.kind === 'newer' ? faulty('newer') : this.#readText(text);
  }

  #seeFrame(frame: Uint8Array): void {
    const caught = this.#catcher.add(frame);
    if (caught.is === 'spent') return;
    if (caught.is === 'whole') {
      const result = this.#sharing.sync.takeParcel(caught.parcel);
      this.sighting.value = result.ok ? { is: 'merged', ...result } : faulty(result.fault);
    } else this.sighting.value = caught.is === 'part' ? caught : faulty(caught.is);
  }

  #seePairing(body: Uint8Array): void {
    const greeting = readGreeting(this.#sharing.invite, body);
    if (typeof greeting === 'string') this.sighting.value = faulty(greeting);
    else this.sighting.value = this.pairer.hear(greeting) ? { is: 'nothing' } : faulty('stray-answer');
  }

  #readText(text: string): Sighting {
    const reading = readInvite(text);
    if (!reading.ok) return faulty(reading.fault === 'newer' ? 'newer' : 'foreign');
    const own = this.#sharing.invite;
    const isOwn = reading.invite.id === own.id && compareKeys(own, reading.invite) === 'same';
    return isOwn ? faulty('own-invite') : { is: 'invite', code: inviteCode(reading.invite) };
  }
}
