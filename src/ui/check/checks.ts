import { isInstalledOnIos } from '../../app/browser.ts';
import { checkDirect, checkOffline, checkRelay, checkStorage } from '../../app/check.ts';
import { hostName } from '../../app/joining/hosts.ts';
import { isLockIgnoredOnIos } from '../../app/offline/awake.ts';
import { say } from '../../log/message.ts';
import { format, t } from '../../words/t.ts';
import { canShareFiles } from '../kit/save-file.ts';
import { type CameraFault, faultOf, openCamera } from '../sync/camera.ts';
import { inAppWarning } from '../sync/offline/PlaceNote.tsx';
import { CAMERA_FAULTS } from '../sync/Scanner.tsx';

export interface Finding {
  /** For the report, which is the same in every language. */
  code: string;
  /** What it means at the table, and what to do. */
  text: string;
}

export interface Check {
  id: string;
  title: string;
  finding: Promise<Finding>;
}

/** A try that throws has `failed`. */
function check<Code extends string>(
  id: string,
  title: string,
  result: Promise<Code>,
  texts: Record<Code | 'failed', string>,
): Check {
  const finding = result.catch(() => 'failed' as const).then((code) => ({ code, text: texts[code] }));
  return { id, title, finding };
}

async function tryAwake(): Promise<'ok' | 'unsupported'> {
  if (!navigator.wakeLock || (isInstalledOnIos() && isLockIgnoredOnIos(navigator.userAgent))) return 'unsupported';
  await (await navigator.wakeLock.request('screen')).release();
  return 'ok';
}

/** The newest features that the app uses. Without them it starts, and some screens break. */
const tryBrowser = async (): Promise<'ok' | 'failed'> =>
  'Segmenter' in Intl && CSS.supports('grid-template-rows', 'subgrid') ? 'ok' : 'failed';

const trySharing = async (): Promise<'ok' | 'failed'> => (canShareFiles() ? 'ok' : 'failed');

function relayCheck(url: string): Check {
  const instead = t('Another relay, pairing or a moving code still syncs.');
  const unreachable = t('No answer. Check the network, and whether the wifi wants you to sign in.');
  return check(`relay ${hostName(url)}`, t('Relay {host}', { host: hostName(url) }), checkRelay(url), {
    ok: t('It kept a test message, and gave it back.'),
    unreachable: `${unreachable} ${instead}`,
    failed: `${unreachable} ${instead}`,
    rationed: `${t('It has had too much from this network, so changes will be slow. Try mobile data.')} ${instead}`,
    clock: t('It refuses this phone’s time. Set the date and time to automatic.'),
    refuses: `${t('It refuses this app’s messages.')} ${instead}`,
    forgets: `${t('It takes messages and does not keep them, so a phone that was asleep misses them.')} ${instead}`,
  });
}

/** Call it during a tap, which WebKit wants for the wake lock. */
export function startChecks(relays: string[]): Check[] {
  const awake = tryAwake();
  const stream = openCamera();
  const camera = stream.then((): 'ok' | CameraFault => 'ok', faultOf);
  // As in pairing, the browser shows its addresses once the camera is on.
  const direct = camera.then(checkDirect).finally(async () => {
    for (const track of (await stream.catch(() => null))?.getTracks() ?? []) track.stop();
  });
  const noCamera = (fault: CameraFault): string =>
    `${CAMERA_FAULTS[fault]()} ${t('Without it, join by link, and sync by relay or file.')}`;
  const reopen = t('Open the app again with a network, and wait for “Ready offline”.');
  return [
    check('browser', t('Browser'), tryBrowser(), { ok: t('It is new enough.'), failed: format(say('app.too-old')) }),
    check('storage', t('Storage'), checkStorage(), {
      ok: t('It saves, and the browser keeps what is saved.'),
      failed: t('Nothing can be saved. Leave private browsing, free some room, and reopen the browser.'),
      low: t('It is nearly full, and saving may stop. Free some room.'),
      'in-app': `${inAppWarning()} ${t('Use Safari or Chrome.')}`,
      tab: t('It saves, but an iPhone may erase a tab after a week without a visit. Put the app on the home screen.'),
      erasable: t('It saves, but the browser may erase it when the phone is full. Install the app, or keep a backup.'),
    }),
    check('offline', t('Starting offline'), checkOffline(), {
      ok: t('The whole app is on this phone.'),
      insecure: t('Over plain http the app cannot start without its host. Keep the page open while you play.'),
      unsupported: t('This browser cannot start the app without a network. Use Safari or Chrome, in an ordinary tab.'),
      incomplete: `${t('Part of the app is not on this phone.')} ${reopen}`,
      failed: `${t('Part of the app is not on this phone.')} ${reopen}`,
    }),
    ...relays.map(relayCheck),
    check('direct', t('Direct link'), direct, {
      ok: t('This phone can make one. Only pairing shows whether a wifi keeps phones apart.'),
      unsupported: t('This browser cannot link phones directly. A moving code works without that.'),
      failed: t('None could be made. Join a wifi or hotspot, allow the camera, and turn off any VPN.'),
    }),
    check('camera', t('Camera'), camera, {
      ok: t('It opens, for scanning codes.'),
      insecure: noCamera('insecure'),
      refused: noCamera('refused'),
      missing: noCamera('missing'),
      busy: noCamera('busy'),
      failed: noCamera('missing'),
    }),
    check('sharing', t('Sharing'), trySharing(), {
      ok: t('The browser offers its share sheet for files.'),
      failed: t('There is no share sheet, so files go to your downloads. Save the report to see that they arrive.'),
    }),
    check('awake', t('Keeping the screen on'), awake, {
      ok: t('The phone allows it.'),
      unsupported: t(
        'The screen will sleep, which ends a live link. Lengthen the screen lock in the phone’s settings.',
      ),
      failed: t('The phone refuses just now, so it will sleep. Turn off battery saving.'),
    }),
  ];
}
