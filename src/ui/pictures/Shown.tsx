import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { pausesIn } from '../../table/care/pause.ts';
import { showingOn } from '../../table/pictures/picture.ts';
import { displayed } from '../context/displayed.ts';
import { useTable } from '../context/use-table.ts';
import { recall, remember } from '../kit/remembered.ts';
import { Viewer, viewed } from './Viewer.tsx';

/** Opens what the table is being shown, once on each phone. One that was asleep opens it on waking. */
export function Shown(): VNode | null {
  const { table, state, session } = useTable();
  const key = `shown ${table.id}`;
  const [closed, setClosed] = useState(() => recall(key, ''));
  const stage = displayed.value ?? session?.id;
  const showing = showingOn(state, stage ?? table.id);
  const close = (): void => {
    remember(key, showing?.id);
    setClosed(showing?.id ?? '');
  };
  const isOpenAlready = showing !== undefined && viewed.value === showing.on;
  useLayoutEffect(() => void (isOpenAlready && close()), [isOpenAlready, showing?.id]);
  // A pause must not be covered.
  if (!showing || showing.id === closed || isOpenAlready || pausesIn(state, stage).length > 0) return null;
  return <Viewer key={showing.id} id={showing.on} name={showing.caption} isShown onClose={close} />;
}
