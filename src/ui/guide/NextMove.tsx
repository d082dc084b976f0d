import type { VNode } from 'preact';
import { nextMove } from '../../table/guide.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { route } from '../kit/router.ts';
import './guide.css';

/** Under every tab but the one where the move is made. While it shows, the tab's own bright button is dimmed. */
export function NextMove(): VNode | null {
  const { table, game, state, seat, open } = useTable();
  const move = seat && nextMove(game.guide, state, seat, table.id);
  const shown = route.value[2] ?? 'me';
  if (!move || [move.page.split('/')[0], ...(move.alsoOn ?? [])].includes(shown)) return null;
  return (
    <div class="next-move">
      <Button look={move.isWait ? 'quiet' : 'primary'} onClick={() => open(move.page)}>
        {move.isWait ? t('Waiting for {what}', { what: move.text }) : t('Your move: {what}', { what: move.text })}
        <Icon name="next" />
      </Button>
    </div>
  );
}
