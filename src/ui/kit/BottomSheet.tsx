import type { ComponentChildren, VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { dirOf, t } from '../../words/t.ts';
import { Button } from './Button.tsx';
import { holdBack } from './router.ts';
import { ScreenFrame } from './Screen.tsx';
import { openSheets, Toasts } from './toast.tsx';

interface Props {
  title: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** Rises from the bottom for as long as it is rendered. Back, Escape and a tap outside close it. */
export function BottomSheet({ title, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { urgent } = useContext(ScreenFrame);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.addEventListener('click', (tap) => tap.target === element && close.current());
    const release = holdBack(() => close.current());
    openSheets.value++;
    return () => {
      openSheets.value--;
      release();
      element?.close();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-body">
        <div class="line sheet-head">
          <h2 class="grow two-lines" dir={dirOf(title)}>
            {title}
          </h2>
          <Button look="quiet" small icon="close" label={t('Close')} onClick={onClose} />
          {urgent}
        </div>
        {children}
      </div>
      <Toasts />
    </dialog>
  );
}
