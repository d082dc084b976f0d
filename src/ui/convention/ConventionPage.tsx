import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Screen } from '../kit/Screen.tsx';
import { Board } from './Board.tsx';
import { GuestPage } from './GuestPage.tsx';
import { SendOut } from './SendOut.tsx';
import { TableCards } from './TableCards.tsx';
import { useConvention } from './use-convention.ts';
import './convention.css';

/** At a world: the board, "convention/send" and "convention/cards". A table that was sent out has a page of its own. */
export function ConventionPage({ args }: { args: string[] }): VNode {
  return useTable().state.convention.origin ? <GuestPage /> : <OrganiserPage args={args} />;
}

function OrganiserPage({ args: [page, only] }: { args: string[] }): VNode {
  const organising = useConvention();
  if (!organising) return <Screen title={t('Convention')} back />;
  if (page === 'send') return <SendOut {...organising} />;
  return page === 'cards' ? <TableCards {...organising} only={only} /> : <Board {...organising} />;
}
