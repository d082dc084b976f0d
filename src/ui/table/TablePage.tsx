import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { renameTable } from '../../table/table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { OnlyHere } from '../safety/OnlyHere.tsx';
import { useTable } from '../shell/context.ts';
import { Install } from '../shell/Install.tsx';
import { PlaceNote } from '../sync/offline/PlaceNote.tsx';
import { People } from './People.tsx';
import { SessionCard } from './SessionCard.tsx';

export function TablePage(): VNode {
  const { table, state, act, open } = useTable();
  const [renaming, setRenaming] = useState(false);
  return (
    <Screen title={state.name}>
      <Button look="primary" icon="plus" onClick={() => open('invite')}>
        Invite players
      </Button>
      <PlaceNote table={table.id} />
      <People />
      <SessionCard />
      <OnlyHere />
      <Card>
        <Rows>
          <Row title="Oracles" detail="Draw from a deck, or bring your own tables" onClick={() => open('oracles')} />
          <Row title="History" detail="Everything that was done, and undoing it" onClick={() => open('history')} />
          <Row title="Rules" onClick={() => open('rules')} />
          <Row title="Table options" onClick={() => open('options')} />
          <Row title="Print" onClick={() => open('print')} />
          <Row title="File" detail="Save or share the table, or open a copy" onClick={() => go(`file/${table.id}`)} />
          <Row
            title="Bring in another table"
            detail="Two groups meet, or someone visits"
            onClick={() => open('bring')}
          />
          <Row title="Table display" detail="For a tablet or laptop in the middle" onClick={() => open('display')} />
          <Row title="Rename the table" onClick={() => setRenaming(true)} />
          <Row title="Change my seat" onClick={() => open('seat')} />
          <Row title="Leave or delete" onClick={() => go(`remove/${table.id}`)} />
          <Row title="All my tables" onClick={() => go('')} />
        </Rows>
      </Card>
      <Install />
      {renaming && (
        <TextSheet
          title="Rename the table"
          label="Table name"
          draft={`name ${table.id}`}
          initial={state.name}
          onSubmit={(name) => act(renameTable(name))}
          onClose={() => setRenaming(false)}
        />
      )}
    </Screen>
  );
}
