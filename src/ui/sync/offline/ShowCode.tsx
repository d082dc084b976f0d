import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { codeToShow, FRAMES_PER_SECOND, type MovingCode } from '../../../app/offline/showing.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { go } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { OldInvite } from '../OldInvite.tsx';
import { QrCode } from '../QrCode.tsx';
import { isStored } from '../stored.ts';
import { atTable, type Loaded } from './at-table.tsx';

/** A hand-held camera misses about three frames in ten. */
const CAUGHT_PER_SECOND = FRAMES_PER_SECOND * 0.7;

function timeToScan({ blocks }: MovingCode): string {
  const seconds = Math.ceil(blocks / CAUGHT_PER_SECOND);
  return seconds < 100
    ? t('It takes about {seconds, plural, one {# second} other {# seconds}}.', { seconds })
    : t('It takes about {minutes} minutes (a file is quicker).', { minutes: Math.round(seconds / 60) });
}

function Playing({ code }: { code: MovingCode }): VNode {
  const [number, setNumber] = useState(0);
  useEffect(() => {
    if (code.blocks === 1) return;
    const timer = setInterval(() => setNumber((shown) => shown + 1), 1000 / FRAMES_PER_SECOND);
    return () => clearInterval(timer);
  }, [code]);
  return <QrCode data={code.frame(number)} label={t('This table’s moving code')} />;
}

function ShowCode({ table, sharing, args }: Loaded & { args: string[] }): VNode {
  const [showing, setShowing] = useState<'changes' | 'everything' | 'invite'>(
    args[0] === 'new' ? 'invite' : args[0] === 'all' ? 'everything' : 'changes',
  );
  // Not made again when the table changes: that would start every camera over.
  const code = useMemo(() => codeToShow(sharing, showing !== 'changes'), [showing]);
  useEffect(() => void isStored(sharing.markShared()), []);

  if (showing === 'invite') {
    const { link } = sharing;
    if (!link) {
      return (
        <Screen title={t('Show code')} back>
          <OldInvite />
        </Screen>
      );
    }
    const next = (
      <Button look="primary" onClick={() => setShowing('everything')}>
        {t('Next: show the table')}
      </Button>
    );
    return (
      <Screen title={t('Show code')} back dock={next}>
        <QrCode data={link} label={t('This table’s invite')} />
        <p>
          {rich(
            'First the invite. The newcomer opens the app, taps <strong>Join a table</strong> and scans this. Then they tap <strong>Scan</strong> for the table itself.',
          )}
        </p>
        <p class="soft">{t('Anyone who scans this one can read and change the table.')}</p>
      </Screen>
    );
  }

  const dock = (
    <>
      <div class="pair">
        {showing === 'changes' && <Button onClick={() => setShowing('everything')}>{t('Show everything')}</Button>}
        <Button onClick={() => setShowing('invite')}>{t('Someone new')}</Button>
      </div>
      <Button look="primary" onClick={() => go(`scan/${table.id}`, 'replace')}>
        {t('Now scan theirs')}
      </Button>
    </>
  );
  return (
    <Screen title={t('Show code')} back dock={dock}>
      {code ? (
        <>
          <Playing code={code} />
          <p>{rich('The others tap <strong>Scan</strong> and point their cameras here, as many at once as fit.')}</p>
          <p class="soft" role="status">
            {showing === 'changes'
              ? t('It carries what they are not known to have.')
              : t('It carries the whole table.')}{' '}
            {timeToScan(code)} {t('Without the invite it reveals nothing.')}
          </p>
        </>
      ) : (
        <Panel title={t('Too much for the camera')} tone="danger">
          <p role="alert">
            {t('This would take over ten minutes to scan. Send a file, or pair the phones on one wifi.')}
          </p>
          <Button onClick={() => go(`file/${table.id}`, 'replace')}>{t('Send a file')}</Button>
        </Panel>
      )}
    </Screen>
  );
}

export const ShowPage = atTable(ShowCode);
