import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addPages } from '../../table/world/adding.ts';
import { t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { toast } from '../kit/toast.tsx';
import { PageRow } from './Contents.tsx';
import { Part } from './parts.tsx';
import { usePrivatePages } from './use-private-pages.ts';
import { usePublishPages } from './use-publish-pages.ts';

export function PrivatePages(): VNode | null {
  const publish = usePublishPages();
  const { all, keep, forget } = usePrivatePages();
  // An undo takes a page off the others' screens, but not out of their minds, so this is a step away.
  const [isOpen, setIsOpen] = useState(false);
  if (all.length === 0) return null;
  const reveal = (): void => {
    setIsOpen(false);
    publish(all, addPages(all), t('Revealed to the table.'));
  };
  const forgetAll = (): void => {
    setIsOpen(false);
    forget(all);
    toast(t('Forgotten.'), { label: t('Undo'), run: () => keep(all) });
  };
  const title = t('On this phone only');
  return (
    <>
      <Part title={title} items={all.toReversed()} first={5} as="rows card">
        {({ page }) => <PageRow key={page.id} page={page} isPrivate />}
      </Part>
      {all.length > 1 && (
        <Button small look="quiet" icon="more" onClick={() => setIsOpen(true)}>
          {t('Reveal or forget them all')}
        </Button>
      )}
      {isOpen && (
        <BottomSheet title={title} onClose={() => setIsOpen(false)}>
          <Button onClick={reveal}>{t('Reveal all {n, number} to the table', { n: all.length })}</Button>
          <Button look="danger" onClick={forgetAll}>
            {t('Forget all {n, number}', { n: all.length })}
          </Button>
        </BottomSheet>
      )}
    </>
  );
}
