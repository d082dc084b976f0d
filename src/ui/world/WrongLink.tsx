import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Action } from '../../log/gate.ts';
import { ID_PATTERN } from '../../log/ids.ts';
import type { TableState } from '../../table/state.ts';
import { chooseLinking, dismissLink } from '../../table/world/edits.ts';
import { linksOf } from '../../table/world/links.ts';
import type { Page } from '../../table/world/page.ts';
import type { World } from '../../table/world/world.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { back } from '../kit/router.ts';

/** `from` is the passage that led here and the name in it, as a path holds them. */
export function WrongLink({ page, world, from }: { page: Page; world: World; from: string[] }): VNode | null {
  const { table, state, act } = useTable();
  const [isAsking, setIsAsking] = useState(false);
  const [passage = '', written] = from;
  const name =
    written &&
    linksOf(world)
      .namesOf(page)
      .find((one) => encodeURIComponent(one) === written);
  const isGone = !name || page.neverLinked?.includes(name) || state.pages[page.id]?.unlinked.includes(passage);
  if (isGone || !ID_PATTERN.test(passage)) return null;
  const choose = async (action: Action<TableState>, said: string): Promise<void> => {
    if (await act(action, said)) back(`t/${table.id}/world`);
  };
  return (
    <>
      <Button class="wrong-link" icon="close" small look="quiet" onClick={() => setIsAsking(true)}>
        {t('Wrong link')}
      </Button>
      {isAsking && (
        <BottomSheet title={t('Wrong link')} onClose={() => setIsAsking(false)}>
          <Button onClick={() => choose(chooseLinking(page.id, name, false), t('“{name}” no longer links.', { name }))}>
            {t('Never link “{name}”', { name })}
          </Button>
          <Button look="primary" onClick={() => choose(dismissLink(page.id, passage), t('That link is dismissed.'))}>
            {t('Just this once')}
          </Button>
        </BottomSheet>
      )}
    </>
  );
}
