import type { ComponentChildren, VNode } from 'preact';
import { endSession } from '../../table/sessions.ts';
import type { Session } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { useLatest } from '../people/Latest.tsx';

interface Props {
  session: Session;
  isBright?: boolean;
  children: ComponentChildren;
}

/** Ends the session for everyone, whatever step they are on. */
export function CloseSession({ session: { id, number }, isBright, children }: Props): VNode {
  const { state, game, act, open } = useTable();
  const { text } = useLatest();
  const close = async (): Promise<unknown> =>
    (await act(
      endSession(id),
      `${t('Session {number} has ended.', { number })} ${game.leftOpen?.(state, id) || ''} ${text}`,
    )) && open(`recap/${id}`, 'replace');
  return (
    <Button look={isBright ? 'primary' : undefined} onClick={close}>
      {children}
    </Button>
  );
}

export function NoSuchSession(): VNode {
  return (
    <Screen title={t('No such session')} back>
      <Empty icon="book" title={t('That session is not here')}>
        <p>{t('It was undone, or merged into another.')}</p>
      </Empty>
    </Screen>
  );
}
