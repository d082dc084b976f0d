import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import type { Tab } from '../context/game.ts';
import { Icon } from '../kit/Icon.tsx';
import { go } from '../kit/router.ts';

const shared = (): Tab[] => [
  { page: 'world', label: t('World'), icon: 'book' },
  { page: 'table', label: t('Table', { context: 'tab' }), icon: 'people' },
];

interface Props {
  table: Id;
  /** The game's own, which come first. */
  tabs: readonly Tab[];
  shown: string;
  /** The path goes on past the page's name, so its tab leads back up. */
  isInside: boolean;
}

export const Tabs = ({ table, tabs, shown, isInside }: Props): VNode => (
  <nav class="tabs" aria-label={t('Tabs')}>
    {[...tabs, ...shared()].map(({ page, label, icon }) => (
      <button
        key={page}
        type="button"
        aria-current={page === shown ? 'page' : undefined}
        onClick={() => (page !== shown || isInside) && go(`t/${table}/${page}`)}
      >
        <Icon name={icon} />
        {label}
      </button>
    ))}
  </nav>
);
