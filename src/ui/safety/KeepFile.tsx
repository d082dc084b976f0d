import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backup } from '../../app/backup/backup.ts';
import { decoded } from '../../log/message.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { fileName, saveFile, today } from '../kit/save-file.ts';

// Chrome shares plain text files, and no ending of our own.
const TYPE = 'text/plain';

const asFile = (name: string, text: string): ShareData => ({
  files: [new File([text], fileName(name, 'txt'), { type: TYPE })],
});

interface Props {
  name: string;
  labels: { save: string; share: string };
  make(): Backup | Promise<Backup>;
  /** What there is to say of it besides whether it was kept. */
  describe?(backup: Backup): string;
  look?: 'primary';
  /** More buttons. */
  children?: ComponentChildren;
}

/** `asking`: the browser was handed a download, and never says what became of one. */
type Step = 'ready' | 'asking' | 'cancelled' | 'blocked' | 'missing' | 'kept';

const WORDS: Record<Step, () => string> = {
  ready: () => '',
  asking: () => t('Is the file among your downloads? The browser does not say.'),
  cancelled: () => t('Sharing was cancelled, so the file was not kept.'),
  blocked: () => t('The share sheet did not open. Tap again, or save the file instead.'),
  missing: () => t('Then it does not count as a backup. Try again, or another way.'),
  kept: () => t('It is kept, and counts as a backup.'),
};

/** Saves or shares a backup, a file at a time, and records it only once every file is known to be kept. */
export function KeepFile({ name, labels, make, describe, look, children }: Props): VNode {
  const [going, setGoing] = useState<{ backup: Backup; at: number; step: Step } | null>(null);
  const [said, setSaid] = useState('');
  const canShare = navigator.canShare?.(asFile(name, '')) ?? false;

  const kept = (backup: Backup, at: number): void => {
    const isLast = at + 1 === backup.texts.length;
    if (isLast) backup.noteKept();
    setGoing({ backup, at: isLast ? 0 : at + 1, step: isLast ? 'kept' : 'ready' });
  };
  const hand = async (way: 'save' | 'share'): Promise<void> => {
    // Gathering can outlast the tap that a share sheet needs, so the next tap finds it done.
    const begun = going && (going.at > 0 || going.step === 'blocked') ? going : null;
    setSaid(t('Gathering everything…'));
    const { backup, at } = begun ?? { backup: await make(), at: 0 };
    const { texts } = backup;
    const text = texts[at];
    const dated = `${name} ${today()}`;
    const title =
      texts.length > 1 ? t('{name} ({part} of {parts})', { name: dated, part: at + 1, parts: texts.length }) : dated;
    setSaid(describe?.(backup) ?? '');
    setGoing(text && way === 'save' ? { backup, at, step: 'asking' } : null);
    if (!text) return;
    if (way === 'save') return saveFile(title, 'txt', text, TYPE);
    await navigator.share(asFile(title, text)).then(
      () => kept(backup, at),
      (error: Error) => setGoing({ backup, at, step: error.name === 'AbortError' ? 'cancelled' : 'blocked' }),
    );
  };
  const tryTo = (way: 'save' | 'share') => (): Promise<void> =>
    hand(way).catch(({ message }: Error) =>
      setSaid(t('The file could not be made. {reason}', { reason: decoded(message) ?? message })),
    );

  const parts = going && going.step !== 'kept' ? going.backup.texts.length : 0;
  const part =
    going &&
    parts > 1 &&
    t('It takes {parts} files, and all are needed. Now file {part}.', { parts, part: going.at + 1 });
  const words = [said, part, going && WORDS[going.step]()].filter(Boolean).join(' ');
  return (
    <>
      <div class="pair">
        {canShare && (
          <Button look={look} onClick={tryTo('share')}>
            {labels.share}
          </Button>
        )}
        <Button look={canShare ? undefined : look} onClick={tryTo('save')}>
          {labels.save}
        </Button>
        {children}
      </div>
      {words && <p role={describe ? 'alert' : 'status'}>{words}</p>}
      {going?.step === 'asking' && (
        <div class="pair">
          <Button onClick={() => setGoing({ ...going, step: 'missing' })}>{t('It is not there')}</Button>
          <Button look="brass" onClick={() => kept(going.backup, going.at)}>
            {t('Yes, I have it')}
          </Button>
        </div>
      )}
    </>
  );
}
