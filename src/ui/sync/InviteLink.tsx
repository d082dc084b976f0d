import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { toast } from '../kit/toast.tsx';

/** The invite as text, to copy or to hand to another app. */
export function InviteLink({ link, tableName }: { link: string; tableName: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      // Plain http has no clipboard API.
      field.current?.select();
      if (!document.execCommand('copy')) return toast(t('The link is selected. Copy it from there.'));
    }
    toast(t('Link copied.'));
  };
  const share = (): Promise<void> =>
    navigator
      .share({ title: t('Join {tableName}', { tableName }), url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
  return (
    <>
      <div class="field">
        <input
          ref={field}
          aria-label={t('Invite link')}
          readOnly
          value={link}
          onFocus={() => field.current?.select()}
        />
      </div>
      <div class="pair">
        <Button onClick={copy}>{t('Copy link')}</Button>
        {'share' in navigator && <Button onClick={share}>{t('Share link')}</Button>}
      </div>
    </>
  );
}
