import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Screen } from '../kit/Screen.tsx';
import { Board } from './Board.tsx';
import { DealPage } from './Deal.tsx';
import { DoubtfulPeople } from './DoubtfulPeople.tsx';
import { GuestPage } from './GuestPage.tsx';
import { Handover, TakeOver } from './Handover.tsx';
import { NoNetwork } from './NoNetwork.tsx';
import { Poster } from './Poster.tsx';
import { ProgrammePage } from './ProgrammePage.tsx';
import { GmArrives } from './Scenarios.tsx';
import { SendOut } from './SendOut.tsx';
import { TableCards } from './TableCards.tsx';
import { useConvention } from './use-convention.ts';
import './convention.css';

/** At a world: the board and its pages. A table that was sent out has a page of its own. */
export function ConventionPage({ args }: { args: string[] }): VNode {
  if (!useTable().state.convention.origin) return <OrganiserPage args={args} />;
  return args[0] === 'gm' ? <GmArrives args={args.slice(1)} /> : <GuestPage />;
}

function OrganiserPage({ args: [page, ...rest] }: { args: string[] }): VNode {
  const organising = useConvention();
  if (!organising) return <Screen title={t('Convention')} back />;
  if (page === 'send') return <SendOut {...organising} />;
  if (page === 'programme') return <ProgrammePage {...organising} />;
  if (page === 'deal') return <DealPage {...organising} slot={Number(rest[0])} />;
  if (page === 'cards') return <TableCards {...organising} only={rest[0]} />;
  if (page === 'poster') return <Poster {...organising} />;
  if (page === 'home') return <NoNetwork {...organising} way={rest[0]} />;
  if (page === 'people') return <DoubtfulPeople />;
  if (page === 'handover') return <Handover />;
  return page === 'keys' ? <TakeOver secrets={rest} /> : <Board {...organising} />;
}
