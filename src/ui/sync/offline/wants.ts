import { t } from '../../../words/t.ts';

export interface Way {
  id: 'invite' | 'show' | 'scan' | 'pair' | 'file';
  want: string;
  how: string;
  label: string;
  page: 'invite' | 'show' | 'scan' | 'pair' | 'file' | 'open';
  step?: 'new';
  /** Why it cannot work here, and what can. */
  barred?: string;
}

export interface Means {
  /** This phone has the table. */
  hasArrived: boolean;
  hasCamera: boolean;
  hasWebRtc: boolean;
  isOnline: boolean;
  areRelaysDown: boolean;
}

/** What someone may want of sync, each with the way that can work now. */
export function waysFor({ hasArrived, hasCamera, hasWebRtc, isOnline, areRelaysDown }: Means): Way[] {
  const camera = hasCamera ? undefined : t('The camera needs HTTPS, and this address is plain http. Use a file.');
  const isByCamera = hasCamera && (!isOnline || areRelaysDown);
  const invite: Way = {
    id: 'invite',
    want: t('Add someone new'),
    label: t('Invite a phone'),
    ...(isByCamera
      ? { how: t('No relay now: their app scans two codes.'), page: 'show', step: 'new' }
      : { how: t('They scan a code or open a link.'), page: 'invite' }),
  };
  const show: Way = {
    id: 'show',
    want: t('Give my changes'),
    how: t('No network needed. They tap Scan.'),
    label: t('Show code'),
    page: 'show',
    barred: camera,
  };
  const scan: Way = {
    id: 'scan',
    want: hasArrived ? t('Get their changes') : t('Get it from a phone here'),
    how: t('No network needed. They tap Show code.'),
    label: t('Scan'),
    page: 'scan',
    barred: camera,
  };
  const pair: Way = {
    id: 'pair',
    want: t('Play live with no internet'),
    how: isOnline ? t('On one wifi or hotspot.') : t('First join one wifi or hotspot.'),
    label: t('Pair phones'),
    page: 'pair',
    barred: camera ?? (hasWebRtc ? undefined : t('This browser cannot link phones directly. Use the codes.')),
  };
  const how = t('The whole table, by mail or chat.');
  return hasArrived
    ? [invite, show, scan, pair, { id: 'file', want: t('Send or keep a copy'), how, label: t('File'), page: 'file' }]
    : [scan, pair, { id: 'file', want: t('Get it from afar'), how, label: t('Open a file'), page: 'open' }];
}
