import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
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
      if (!document.execCommand('copy')) return toast('The link is selected. Copy it from there.');
    }
    toast('Link copied.');
  };
  const share = (): Promise<void> =>
    navigator
      .share({ title: `Join ${tableName}`, url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
  return (
    <>
      <div class="field">
        <input ref={field} aria-label="Invite link" readOnly value={link} onFocus={() => field.current?.select()} />
      </div>
      <div class="pair">
        <Button onClick={copy}>Copy link</Button>
        {'share' in navigator && <Button onClick={share}>Share link</Button>}
      </div>
    </>
  );
}
