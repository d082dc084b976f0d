import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isInstalled } from '../../app/browser.ts';
import { relaysToCheck } from '../../app/check.ts';
import { hostName } from '../../app/joining/hosts.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { Screen } from '../kit/Screen.tsx';
import { saveFile } from '../kit/save-file.ts';
import { copyText } from '../kit/share-text.ts';
import { type Check, type Finding, startChecks } from './checks.ts';
import './check.css';

type Result = Pick<Check, 'id' | 'title'> & Partial<Finding>;

const reportOf = (results: Result[]): string =>
  [
    `Brass Mirror ${BUILD}`,
    navigator.userAgent,
    `${location.protocol} ${isInstalled() ? 'installed' : 'tab'}`,
    ...results.map(({ id, code = 'unfinished' }) => `${id}: ${code}`),
  ].join('\n');

function Results({ title, results }: { title: string; results: Result[] }): VNode | null {
  if (results.length === 0) return null;
  return (
    <Panel title={title} quiet>
      <Rows>
        {results.map(({ id, title, code, text }) => (
          <Row key={id} title={<strong class="check-title">{title}</strong>} detail={text}>
            <span class={code === 'ok' ? 'check-ok' : code && 'problem'}>
              <Icon name={code ? (code === 'ok' ? 'check' : 'alert') : 'clock'} />
            </span>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

export function CheckPhone(): VNode {
  const [relays, setRelays] = useState<string[] | null>(null);
  const [results, setResults] = useState<Result[]>([]);
  useEffect(() => void relaysToCheck().then(setRelays), []);

  const start = (): void => {
    const checks = startChecks(relays ?? []);
    setResults(checks);
    for (const check of checks) {
      void check.finding.then((found) =>
        setResults((all) => all.map((one) => (one === check ? { ...one, ...found } : one))),
      );
    }
  };
  const waiting = results.filter(({ code }) => !code);
  const faults = results.filter(({ code }) => code && code !== 'ok');
  const name = t('Brass Mirror check');
  const dock = (
    <Button
      look={results.length > 0 ? undefined : 'primary'}
      barred={(!relays || waiting.length > 0) && t('One moment.')}
      onClick={start}
    >
      {results.length > 0 ? t('Check again') : t('Start the check')}
    </Button>
  );
  if (results.length === 0) {
    return (
      <Screen title={t('Check this phone')} back dock={dock}>
        <p>{t('Find out now what will not work at the table. It takes a few seconds, and asks for the camera.')}</p>
        {relays && (
          <p class="soft">
            {t('It sends a few random bytes to {hosts}, and nothing of your tables.', { hosts: relays.map(hostName) })}
          </p>
        )}
      </Screen>
    );
  }
  return (
    <Screen title={t('Check this phone')} back dock={dock}>
      <h2 aria-live="polite">
        {waiting.length > 0
          ? t('Checking…')
          : t('{n, plural, =0 {Everything works} one {# thing to know} other {# things to know}}', {
              n: faults.length,
            })}
      </h2>
      <Results title={t('Before you play')} results={faults} />
      <Results title={t('Still trying')} results={waiting} />
      <Results title={t('These work')} results={results.filter(({ code }) => code === 'ok')} />
      <Panel title={t('A report')} quiet>
        <p class="soft">{t('It names the browser and the relays, and holds no key and nobody’s name.')}</p>
        <div class="pair">
          <Button onClick={() => copyText(name, reportOf(results))}>{t('Copy the report')}</Button>
          <Button onClick={() => saveFile(name, 'txt', reportOf(results), 'text/plain')}>{t('Save the report')}</Button>
        </div>
      </Panel>
    </Screen>
  );
}
