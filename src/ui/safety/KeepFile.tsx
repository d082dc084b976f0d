import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Backup } from '../../app/backup/backup.ts';
import { isInstalledOnIos } from '../../app/browser.ts';
import { decoded } from '../../log/message.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { canShareFiles, saveFile, today } from '../kit/save-file.ts';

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

/** `asking`: no browser says what became of a file. A share sheet reports success as soon as an app is picked. */
type Step = 'ready' | 'asking' | 'cancelled' | 'missing' | 'kept';

const WORDS: Record<Step, () => string> = {
  ready: () => '',
  asking: () => t('Look where you saved or sent it. Is the file there? The browser does not say.'),
  cancelled: () => t('Sharing was cancelled, so the file was not kept.'),
  missing: () => t('Then it does not count as a backup. Try again, or another way.'),
  kept: () => t('It is kept, and counts as a backup.'),
};

/** Saves or shares a backup, a file at a time, and records it only once the person has found every file. */
export function KeepFile({ name, labels, make, describe, look, children }: Props): VNode {
  const [going, setGoing] = useState<{ backup: Backup; at: number; step: Step } | null>(null);
  const [said, setSaid] = useState('');
  // There, saving is sharing.
  const canShare = canShareFiles() && !isInstalledOnIos();

  const kept = (backup: Backup, at: number): void => {
    const isLast = at + 1 === backup.texts.length;
    if (isLast) backup.noteKept();
    setGoing({ backup, at: isLast ? 0 : at + 1, step: isLast ? 'kept' : 'ready' });
  };
  const hand = async (way: 'save' | 'share'): Promise<void> => {
    const begun = going && going.at > 0 ? going : null;
    setSaid(t('Gathering everything…'));
    const { backup, at } = begun ?? { backup: await make(), at: 0 };
    const { texts } = backup;
    const text = texts[at];
    const dated = `${name} ${today()}`;
    const title =
      texts.length > 1 ? t('{name} ({part} of {parts})', { name: dated, part: at + 1, parts: texts.length }) : dated;
    setSaid(describe?.(backup) ?? '');
    setGoing(text ? { backup, at, step: 'ready' } : null);
    if (!text) return;
    const isHanded = await saveFile(title, 'txt', text, 'text/plain', way);
    setGoing({ backup, at, step: isHanded ? 'asking' : 'cancelled' });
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
