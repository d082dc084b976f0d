import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptCharacter } from '../../../app/library/characters.ts';
import { newId } from '../../../app/random.ts';
import type { TableRuntime } from '../../../app/table/runtime.ts';
import { tables as registry } from '../../../app/tables.ts';
import { checkSheet } from '../../../games/fantasy/loose-sheet.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { lookOf } from '../../../table/faces/face.ts';
import { isRefusal } from '../../../table/gate.ts';
import { Medal } from '../../faces/Medal.tsx';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { go } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { toast } from '../../kit/toast.tsx';
import { SheetForm, type Written } from '../sheet/SheetForm.tsx';
import { KeptFace } from './KeptFace.tsx';
import { bringKept, copyOf, forget, keep, keepCopy, traitLine, useKept } from './kept.ts';
import { type HeldTable, useFantasyTables } from './use-tables.ts';

/** Needs no table. */
export function MyCharacters(): VNode {
  const kept = useKept();
  const tables = useFantasyTables();
  const [picked, setPicked] = useState<KeptCharacter | null>(null);
  const [editing, setEditing] = useState<KeptCharacter | 'new' | null>(null);
  const edit = (sheet: KeptCharacter | 'new'): void => {
    setPicked(null);
    setEditing(sheet);
  };
  const dock = (
    <Button look="primary" icon="plus" onClick={() => edit('new')}>
      New character
    </Button>
  );
  return (
    <Screen title="My characters" back dock={dock}>
      <Card title="Kept on this phone">
        {kept?.length === 0 && (
          <p class="soft">Make a Persistent Fantasy character here, with no table, and bring it to one later.</p>
        )}
        <Rows>
          {kept?.map((sheet) => (
            <Row
              key={sheet.id}
              face={<KeptFace sheet={sheet} />}
              title={sheet.name}
              detail={traitLine(sheet)}
              onClick={() => setPicked(sheet)}
            />
          ))}
        </Rows>
      </Card>
      {tables.map((table) => (
        <AtTable key={table.id} table={table} />
      ))}
      {picked && <Picked sheet={picked} tables={tables} onEdit={() => edit(picked)} onClose={() => setPicked(null)} />}
      {editing && <Editor sheet={editing === 'new' ? undefined : editing} onClose={() => setEditing(null)} />}
    </Screen>
  );
}

function AtTable({ table }: { table: HeldTable }): VNode | null {
  const { state } = table;
  const mine = Object.values(state.characters).filter(({ seat, named }) => named && seat === table.seat);
  if (mine.length === 0) return null;
  return (
    <Card title={state.name}>
      <Rows>
        {mine.map((sheet) => {
          const copy = copyOf(state, sheet);
          return (
            <Row
              key={sheet.id}
              face={<Medal {...lookOf(state, sheet.id)} name={copy.name} />}
              title={copy.name}
              detail={`${sheet.retired ? 'Retired · ' : ''}${traitLine(copy)}`}
              onClick={() => go(`t/${table.id}/character/${sheet.id}`)}
            >
              <Button small label={`Keep a copy of ${copy.name}`} onClick={() => keepCopy(state, sheet)}>
                Keep a copy
              </Button>
            </Row>
          );
        })}
      </Rows>
    </Card>
  );
}

interface PickedProps {
  sheet: KeptCharacter;
  tables: HeldTable[];
  onEdit(): void;
  onClose(): void;
}

function Picked({ sheet, tables, onEdit, onClose }: PickedProps): VNode {
  const bring = async ({ id }: HeldTable): Promise<void> => {
    const table = (await registry.open(id).catch(console.error)) as TableRuntime<FantasyState> | null;
    if (!table || !(await table.whenLive())) return toast('That table could not be opened on this phone.');
    const made = table.act(bringKept(sheet));
    if (isRefusal(made)) toast(made.reason);
    else go(`t/${id}/me`);
  };
  return (
    <Sheet title={sheet.name} onClose={onClose}>
      <p dir="auto">{traitLine(sheet)}</p>
      {sheet.strives && <p dir="auto">Strives for: {sheet.strives}</p>}
      <Rows>
        {tables.map((table) => (
          <Row key={table.id} title={`Bring to ${table.state.name}`} onClick={() => bring(table)} />
        ))}
      </Rows>
      {tables.length === 0 && (
        <p class="soft">Start or join a Persistent Fantasy table to bring this character to it.</p>
      )}
      <div class="pair">
        <Button onClick={() => forget(sheet).then(onClose)}>Remove</Button>
        <Button icon="edit" onClick={onEdit}>
          Edit
        </Button>
      </div>
    </Sheet>
  );
}

function Editor({ sheet, onClose }: { sheet?: KeptCharacter; onClose(): void }): VNode {
  const save = async (written: Written): Promise<boolean> => {
    const checked = checkSheet({ ...written, name: written.name ?? 'No name yet' });
    if (isRefusal(checked)) toast(checked.reason);
    const isKept = !isRefusal(checked) && (await keep({ format: 1, id: sheet?.id ?? newId(), ...checked }));
    if (isKept) onClose();
    return isKept;
  };
  return (
    <Sheet title={sheet?.name ?? 'New character'} onClose={onClose}>
      <SheetForm draft={`kept ${sheet?.id ?? 'new'}`} initial={sheet} submit="Keep the character" onSubmit={save} />
    </Sheet>
  );
}
