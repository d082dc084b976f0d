import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isInAppBrowser } from '../../app/browser.ts';
import {
  type Invite,
  type InviteFault,
  inviteCode,
  isTableCode,
  isTableFile,
  readInvite,
} from '../../app/joining/invites.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { LanguageChoice } from '../kit/Language.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { InviteLink } from './InviteLink.tsx';
import { Joining } from './Joining.tsx';
import { inAppWarning } from './offline/PlaceNote.tsx';
import type { Scanned } from './read-qr.ts';

const Scanner = lazy(async () => (await import('./Scanner.tsx')).Scanner, 'extras');
const FileOpener = lazy(async () => (await import('./offline/OpenFile.tsx')).FileOpener, 'extras');

const FAULTS: Record<InviteFault, () => string> = {
  none: () => t('There is no invite in that text. An invite is a link with #/join/ in it.'),
  cut: () => t('That invite is cut short or has been altered. Ask for the whole link again, or scan its code.'),
  newer: () => t('That invite is from a newer release. Update this app, then open it again.'),
};

/** `#/join` asks for an invite, and `#/join/<code>` is one. What follows the code is the table's page to open. */
export function Join({ args }: { args: string[] }): VNode {
  const code = args.join('/');
  const reading = code ? readInvite(`#/join/${code}`) : null;
  const [isWarned, setWarned] = useState(false);
  return (
    <Screen title={t('Join a table')} back>
      {reading?.ok && !isWarned && isInAppBrowser() ? (
        <OpenInBrowser onStay={() => setWarned(true)} />
      ) : reading?.ok ? (
        <Joining
          key={code}
          invite={reading.invite}
          onOpen={(id) => go(['t', id, ...args.slice(1)].join('/'), 'replace')}
        />
      ) : (
        <Ask key={code} fault={reading ? FAULTS[reading.fault]() : ''} />
      )}
      <LanguageChoice />
    </Screen>
  );
}

function OpenInBrowser({ onStay }: { onStay(): void }): VNode {
  return (
    <Panel title={t('Open this in your browser')} tone="brass">
      <p role="alert">{inAppWarning()}</p>
      <p>{t('Choose “Open in browser” from that app’s menu, or copy the link and paste it into Safari or Chrome.')}</p>
      <InviteLink link={location.href} tableName="Brass Mirror" />
      <Button look="quiet" onClick={onStay}>
        {t('Join here anyway')}
      </Button>
    </Panel>
  );
}

const follow = (invite: Invite, page = ''): void => go(`join/${inviteCode(invite)}${page}`, 'replace');

interface Props {
  fault?: string;
  onInvite?(invite: Invite, page?: string): void;
  /** In place of opening a table that came as a file. */
  onOpen?(table: string): void;
}

export function Ask({ fault = '', onInvite = follow, onOpen }: Props): VNode {
  const [problem, setProblem] = useState(fault);
  const [isScanning, setScanning] = useState(false);
  // Not a draft: it holds a key, which must not outlive the screen.
  const [text, setText] = useState('');

  const take = (found: string, ifNone: string): void => {
    const reading = readInvite(found);
    const card = /#\/(card\/[\w-]+)/.exec(found)?.[1];
    if (reading.ok) onInvite(reading.invite, /\/convention\/[\w/-]+/.exec(found.split('#/join/')[1] ?? '')?.[0]);
    else if (card) go(card, 'replace');
    else setProblem(reading.fault === 'none' ? ifNone : FAULTS[reading.fault]());
  };
  const scanned = (code: Scanned): void =>
    take(
      code.text,
      isTableCode(code.bytes)
        ? t('That code carries a table’s changes, not its invite. Ask them to tap Invite players, and scan that first.')
        : t('That QR code is not an invite. Ask someone at the table to tap Invite players.'),
    );
  const typed = (value: string): void => {
    setText(value);
    setProblem('');
    if (!isTableFile(value) && readInvite(value).ok) take(value, '');
  };
  const submit = (): void =>
    take(text, text.trim() ? FAULTS.none() : t('Paste the invite link first, or scan its code.'));

  if (isTableFile(text)) return <FileOpener given={text} onOpen={onOpen} />;
  return (
    <>
      {problem && (
        <Panel tone="danger">
          <p role="alert">{problem}</p>
        </Panel>
      )}
      <Panel title={t('Scan the invite')}>
        <p class="soft">{t('Someone at the table shows it, under Table and then Invite players.')}</p>
        {isScanning ? (
          <Scanner onCode={scanned} otherwise={t('Or paste the link below.')} />
        ) : (
          <Button look="primary" onClick={() => setScanning(true)}>
            {t('Scan with the camera')}
          </Button>
        )}
      </Panel>
      <Panel title={t('Or paste it')}>
        <Form onSubmit={submit}>
          <Field
            label={t('Invite link')}
            hint={t('The whole message is fine too, or a table’s file.')}
            lines={3}
            value={text}
            onInput={typed}
          />
          <Button submit>{t('Join', { context: 'table' })}</Button>
        </Form>
      </Panel>
    </>
  );
}
