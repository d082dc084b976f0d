import { hostName, isBlocked } from '../../app/joining/hosts.ts';
import { isInReach, type Person, type RelayStatus, type SyncStatus } from '../../app/table/people.ts';
import { count } from '../../table/words.ts';
import { t } from '../../words/t.ts';
import { namesOf } from './headline.ts';

export interface Advice {
  /** What is wrong, as far as that is known, and what to do about it. */
  text: string;
  best: 'invite' | 'join' | 'show' | 'scan' | 'pair' | null;
}

export interface Device {
  isOnline: boolean;
  /** It has WebRTC, and may use the camera. */
  canPair: boolean;
  /** The table's key is not its first. */
  hasChangedKey: boolean;
  /** False until its servers have been chosen, even as none. */
  hasHosts?: boolean;
}

export function relayWords({ url, state, reason }: RelayStatus): string {
  if (isBlocked(url)) return 'cannot be used from an HTTPS page';
  return {
    connecting: 'has not answered yet',
    ready: 'is working',
    unreachable: 'cannot be reached',
    rationed: 'asks this phone to slow down',
    refused: `refuses this table’s messages${reason && ` (“${reason}”)`}`,
    'no-calls': `carries changes, but refuses the calls that link phones directly (“${reason}”)`,
    'wrong-clock': 'refuses this phone’s messages because its date or time is wrong',
  }[state];
}

/** Null while some relay works. */
export function relayTrouble(relays: readonly RelayStatus[], isOnline: boolean): string | null {
  if (relays.some(({ state }) => state === 'ready' || state === 'no-calls')) return null;
  if (!isOnline) return t('This phone has no network.');
  const telling = relays.find(({ state }) => state !== 'unreachable') ?? relays[0];
  if (!telling) return t('This table uses no relay.');
  if (relays.length > 1 && telling.state === 'unreachable')
    return t('No relay can be reached: the internet may be down.');
  return `The relay at ${hostName(telling.url)} ${relayWords(telling)}.`;
}

/** An outage comes first: whoever a new key shut out stays unheard for good. */
export function advise(status: SyncStatus, people: readonly Person[], device: Device): Advice {
  const unheard = device.hasChangedKey ? people.filter(({ isExpected, phone }) => isExpected && !phone) : [];
  if (unheard.length === 0 || status.phones.some(({ hasNewKey }) => hasNewKey)) return adviseOn(status, people, device);
  const others = people.filter((person) => !unheard.includes(person));
  const trouble = relayTrouble(status.relays, device.isOnline);
  const { text, best } = others.length > 0 ? adviseOn(status, others, device) : { text: trouble, best: null };
  const note = `No word from ${namesOf(unheard)} since the key changed. Whoever plays on needs the new invite.`;
  return { text: text ? `${text} ${note}` : note, best: best ?? 'invite' };
}

function adviseOn(status: SyncStatus, people: readonly Person[], { isOnline, canPair, hasHosts }: Device): Advice {
  if (people.length === 0 && status.phones.length === 0)
    return {
      text: t('No other phone is known to have this table. Each one that joins keeps a whole copy.'),
      best: 'invite',
    };

  const moved = people.filter(({ phone }) => phone?.hasNewKey);
  if (status.phones.some(({ hasNewKey }) => hasNewKey)) {
    const who = moved.length > 0 ? namesOf(moved) : 'someone at the table';
    return {
      text: t('The table has a new key. Ask {who} for the new invite. You will keep everything.', { who }),
      best: 'join',
    };
  }
  if (hasHosts === false && isOnline && !people.some(({ phone }) => isInReach(phone)))
    return {
      text: t(
        'This table has no servers yet, so its phones cannot find each other online. Tap Invite a phone to choose them, and have the others open that invite.',
      ),
      best: 'invite',
    };

  const trouble = relayTrouble(status.relays, isOnline);
  const after = (text: string): string => (trouble ? `${trouble} ${text}` : text);
  const away = people.filter(({ isExpected, phone }) => isExpected && !isInReach(phone));
  const cut = away.filter(({ phone }) => phone?.hasLostLink);
  const ahead = people.filter(({ phone }) => phone && phone.hasNews > 0);
  const lacking = away.filter(({ phone }) => phone?.lacks !== 0);

  if (status.isBehind && !ahead.some(({ phone }) => isInReach(phone))) {
    const who = ahead.length > 0 ? namesOf(ahead) : 'someone';
    const how = trouble ? 'tap Show code and then Show everything, and scan it' : 'open the app, or scan their code';
    return { text: after(t('To get what this phone is missing, ask {who} to {how}.', { who, how })), best: 'scan' };
  }
  if (trouble && cut.length > 0 && canPair && isOnline)
    return { text: after(`The link to ${namesOf(cut)} is gone. If it does not come back, pair again.`), best: 'pair' };
  if (trouble && away.length > 0 && canPair && isOnline)
    return { text: after(`On one wifi or hotspot, pair with ${namesOf(away)} to play live without it.`), best: 'pair' };
  if (trouble && lacking.length > 0)
    return { text: after(`Show a code for ${namesOf(lacking)} to scan. That needs no network.`), best: 'show' };
  if (trouble && away.length > 0)
    return { text: after(`Scan a code from ${namesOf(away)} to get anything done since.`), best: 'scan' };
  if (lacking.length > 0) {
    const where = status.isPosted ? 'are waiting on the relay' : 'are going to the relay';
    const text = `The changes ${where}, for when ${namesOf(lacking)} next ${lacking.length === 1 ? 'opens' : 'open'} the app.`;
    return { text: t('{text} For a phone with no network, show a code.', { text }), best: 'show' };
  }
  return {
    text:
      trouble && people.some(({ phone }) => isInReach(phone)) ? after(t('The phones sync directly.')) : (trouble ?? ''),
    best: null,
  };
}

const ROUTES = { direct: 'linked directly', relay: 'through the relay', forwarded: 'through another phone' };

/** What one person's phone has, and how it is reached. */
export function personWords({ phone }: Person, now: number): string {
  if (!phone) return t('No word from their phone yet');
  if (phone.hasNewKey) return t('Has moved to a new key');
  const { lacks, hasNews, isSure, reach, heardAt } = phone;
  const has = [
    lacks === 0
      ? t('Has everything')
      : `${isSure && reach !== 'none' ? 'Lacks' : 'May lack'} ${count(lacks, 'change')}`,
    hasNews > 0 && `has ${count(hasNews, 'change')} that this phone lacks`,
    reach === 'none' ? `out of reach, last heard of ${ago(now - heardAt)}` : ROUTES[reach],
  ];
  return has.filter(Boolean).join(' · ');
}

function ago(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 120) return `${count(minutes, 'minute')} ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / (24 * 60))} days ago`;
}
