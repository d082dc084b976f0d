import { hostName, isBlocked } from '../../app/joining/hosts.ts';
import { isInReach, type Person, type RelayStatus, type SyncStatus } from '../../app/runtime/people.ts';
import { locale, t } from '../../words/t.ts';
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
  const host = hostName(url);
  if (isBlocked(url)) return t('The relay at {host} cannot be used from an HTTPS page.', { host });
  return {
    connecting: t('The relay at {host} has not answered yet.', { host }),
    ready: t('The relay at {host} is working.', { host }),
    unreachable: t('The relay at {host} cannot be reached.', { host }),
    rationed: t('The relay at {host} asks this phone to slow down.', { host }),
    refused: reason
      ? t('The relay at {host} refuses this table’s messages (“{reason}”).', { host, reason })
      : t('The relay at {host} refuses this table’s messages.', { host }),
    'no-calls': t(
      'The relay at {host} carries changes, but refuses the calls that link phones directly (“{reason}”).',
      { host, reason },
    ),
    forgetful: t('The relay at {host} takes changes but does not keep them, so it serves only phones that are open.', {
      host,
    }),
    'wrong-clock': t('The relay at {host} refuses this phone’s messages because its date or time is wrong.', { host }),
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
  return relayWords(telling);
}

/** An outage comes first: whoever a new key shut out stays unheard for good. */
export function advise(status: SyncStatus, people: readonly Person[], device: Device): Advice {
  const unheard = device.hasChangedKey ? people.filter(({ isExpected, phone }) => isExpected && !phone) : [];
  if (unheard.length === 0 || status.isKeyOld) return adviseOn(status, people, device);
  const others = people.filter((person) => !unheard.includes(person));
  const trouble = relayTrouble(status.relays, device.isOnline);
  const { text, best } = others.length > 0 ? adviseOn(status, others, device) : { text: trouble, best: null };
  const note = t('No word from {names} since the key changed. Whoever plays on needs the new invite.', {
    names: namesOf(unheard),
  });
  return { text: text ? `${text} ${note}` : note, best: best ?? 'invite' };
}

function adviseOn(status: SyncStatus, people: readonly Person[], { isOnline, canPair, hasHosts }: Device): Advice {
  if (people.length === 0 && status.phones.length === 0 && !status.isKeyOld)
    return {
      text: t('No other phone is known to have this table. Each one that joins keeps a whole copy.'),
      best: 'invite',
    };

  const moved = people.filter(({ phone }) => phone?.hasNewKey);
  if (status.isKeyOld) {
    const text =
      moved.length > 0
        ? t('The table has a new key. Ask {names} for the new invite. You will keep everything.', {
            names: namesOf(moved),
          })
        : t('The table has a new key. Ask someone at the table for the new invite. You will keep everything.');
    return { text: `${text} ${t('Until then, your changes stay on this phone.')}`, best: 'join' };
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

  if (status.isBehind && !ahead.some(({ phone }) => isInReach(phone)))
    return { text: after(howToCatchUp(ahead, trouble === null)), best: 'scan' };
  if (trouble && cut.length > 0 && canPair && isOnline)
    return {
      text: after(t('The link to {names} is gone. If it does not come back, pair again.', { names: namesOf(cut) })),
      best: 'pair',
    };
  if (trouble && away.length > 0 && canPair && isOnline)
    return {
      text: after(t('On one wifi or hotspot, pair with {names} to play live without it.', { names: namesOf(away) })),
      best: 'pair',
    };
  if (trouble && lacking.length > 0)
    return {
      text: after(t('Show a code for {names} to scan. That needs no network.', { names: namesOf(lacking) })),
      best: 'show',
    };
  if (trouble && away.length > 0)
    return {
      text: after(t('Scan a code from {names} to get anything done since.', { names: namesOf(away) })),
      best: 'scan',
    };
  if (lacking.length > 0) {
    const [names, n] = [namesOf(lacking), lacking.length];
    const text = status.isPosted
      ? t(
          'The changes are waiting on the relay, for when {names} next {n, plural, one {opens} other {open}} the app.',
          { names, n },
        )
      : t('The changes are going to the relay, for when {names} next {n, plural, one {opens} other {open}} the app.', {
          names,
          n,
        });
    return { text: `${text} ${t('For a phone with no network, show a code.')}`, best: 'show' };
  }
  return {
    text:
      trouble && people.some(({ phone }) => phone?.reach === 'direct')
        ? after(t('The phones sync directly.'))
        : (trouble ?? ''),
    best: null,
  };
}

function howToCatchUp(ahead: readonly Person[], hasRelay: boolean): string {
  if (ahead.length === 0)
    return hasRelay
      ? t('To get what this phone is missing, ask someone to open the app, or scan their code.')
      : t('To get what this phone is missing, ask someone to tap Show code and then Show everything, and scan it.');
  const names = namesOf(ahead);
  return hasRelay
    ? t('To get what this phone is missing, ask {names} to open the app, or scan their code.', { names })
    : t('To get what this phone is missing, ask {names} to tap Show code and then Show everything, and scan it.', {
        names,
      });
}

const ROUTES = {
  direct: () => t('linked directly'),
  relay: () => t('through the relay'),
  forwarded: () => t('through another phone'),
};

/** What one person's phone has, and how it is reached. */
export function personWords({ phone }: Person, now: number): string {
  if (!phone) return t('No word from their phone yet');
  if (phone.hasNewKey) return t('Has moved to a new key');
  const { lacks, hasNews, isSure, reach, heardAt } = phone;
  const lacking =
    isSure && reach !== 'none'
      ? t('Lacks {n, plural, one {# change} other {# changes}}', { n: lacks })
      : t('May lack {n, plural, one {# change} other {# changes}}', { n: lacks });
  const has = [
    lacks === 0 ? t('Has everything') : lacking,
    hasNews > 0 && t('has {n, plural, one {# change} other {# changes}} that this phone lacks', { n: hasNews }),
    reach === 'none' ? lastHeard(now - heardAt) : ROUTES[reach](),
  ];
  return has.filter(Boolean).join(' · ');
}

function lastHeard(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return t('out of reach, last heard of just now');
  const [unit, length] =
    minutes < 120
      ? (['minute', 1] as const)
      : minutes < 48 * 60
        ? (['hour', 60] as const)
        : (['day', 24 * 60] as const);
  const ago = new Intl.RelativeTimeFormat(locale()).format(-Math.floor(minutes / length), unit);
  return t('out of reach, last heard of {ago}', { ago });
}
