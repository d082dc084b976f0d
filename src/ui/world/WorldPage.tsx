import type { VNode } from 'preact';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Screen } from '../kit/Screen.tsx';
import { Chronicle } from './Chronicle.tsx';
import { Notes } from './Notes.tsx';
import './world.css';

const VIEWS = [
  ['world', 'Notes'],
  ['world/chronicle', 'Chronicle'],
] as const;

export function WorldPage({ args }: { args: string[] }): VNode {
  const { open } = useTable();
  const view = args[0] === 'chronicle' ? 'world/chronicle' : 'world';
  const dock = view === 'world' && (
    <Button look="primary" icon="plus" onClick={() => open('note')}>
      Write a note
    </Button>
  );
  return (
    <Screen title="World" dock={dock}>
      <div class="views">
        <Chips label="Show" hideLabel options={VIEWS} chosen={view} onPick={(page) => open(page, 'replace')} />
      </div>
      {view === 'world' ? <Notes /> : <Chronicle />}
    </Screen>
  );
}
