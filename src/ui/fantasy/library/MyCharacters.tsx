import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KeptCharacter } from '../../../app/library/characters.ts';
import { newId } from '../../../app/random.ts';
import { checkSheet, looseCard } from '../../../games/fantasy/loose-sheet.ts';
import { isRefusal } from '../../../log/gate.ts';
import { stored } from '../../../log/message.ts';
import { cardCode } from '../../../table/card/code.ts';
import { lookOf } from '../../../table/faces/face.ts';
import { format, t, translate } from '../../../words/t.ts';
import { type HeldTable, useHeldTables } from '../../card/held.ts';
import { traitsLine } from '../../context/names.ts';
import { Medal } from '../../faces/Medal.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { go } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { tableName } from '../../kit/table-name.ts';
import { toast } from '../../kit/toast.tsx';
import type { SheetFields } from '../sheet/SheetForm.tsx';
import { SheetForm } from '../sheet/SheetForm.tsx';
import { KeptFace } from './KeptFace.tsx';
import { forget, keep, traitLine, useKept } from './kept.ts';

/** Needs no table. */
export function MyCharacters(): VNode {
  const kept = useKept();
  const tables = useHeldTables();
  const [picked, setPicked] = useState<KeptCharacter | null>(null);
  const [editing, setEditing] = useState<KeptCharacter | 'new' | null>(null);
  const edit = (sheet: KeptCharacter | 'new'): void => {
    setPicked(null);
    setEditing(sheet);
  };
  const dock = (
    <Button look="primary" icon="plus" onClick={() => edit('new')}>
      {t('New character')}
    </Button>
  );
  return (
    <Screen title={t('My characters')} back dock={dock}>
      <Panel title={t('Kept on this phone')}>
        {kept?.length === 0 && (
          <p class="soft">{t('Make a Persistent Fantasy character here, with no table, and bring it to one later.')}</p>
        )}
        <Rows>
          {kept?.map((sheet) => (
            <Row
              key={sheet.id}
              face={<KeptFace sheet={sheet} />}
              title={translate(sheet.name)}
              detail={traitLine(sheet)}
              onClick={() => setPicked(sheet)}
            />
          ))}
        </Rows>
      </Panel>
      {tables.map((table) => (
        <AtTable key={table.id} table={table} />
      ))}
      {picked && <Picked sheet={picked} onEdit={() => edit(picked)} onClose={() => setPicked(null)} />}
      {editing && <Editor sheet={editing === 'new' ? undefined : editing} onClose={() => setEditing(null)} />}
    </Screen>
  );
}

function AtTable({ table: { id: table, state, rules, mine } }: { table: HeldTable }): VNode | null {
  if (mine.length === 0) return null;
  return (
    <Panel title={tableName(state.name)}>
      <Rows>
        {mine
          .map((sheet) => [sheet.id, sheet.name.value, traitsLine(rules, sheet)] as const)
          .map(([id, name, traits]) => (
            <Row
              key={id}
              face={<Medal {...lookOf(state, id)} name={name} />}
              title={name}
              detail={traits}
              onClick={() => go(`t/${table}/character/${id}`)}
            >
              <Button small label={t('Card of {name}', { name })} onClick={() => go(`t/${table}/card/${id}`)}>
                {t('Card')}
              </Button>
            </Row>
          ))}
      </Rows>
    </Panel>
  );
}

function Picked({ sheet, onEdit, onClose }: { sheet: KeptCharacter; onEdit(): void; onClose(): void }): VNode {
  return (
    <BottomSheet title={translate(sheet.name)} onClose={onClose}>
      <p dir="auto">{traitLine(sheet)}</p>
      {sheet.strives && <p dir="auto">{t('Strives for: {strives}', { strives: sheet.strives })}</p>}
      <Button look="primary" icon="cards" onClick={() => go(`card/${cardCode(looseCard(sheet))}`)}>
        {t('Card, to bring to a table')}
      </Button>
      <div class="pair">
        <Button onClick={() => forget(sheet).then(onClose)}>{t('Remove')}</Button>
        <Button icon="edit" onClick={onEdit}>
          {t('Edit')}
        </Button>
      </div>
    </BottomSheet>
  );
}

function Editor({ sheet, onClose }: { sheet?: KeptCharacter; onClose(): void }): VNode {
  const save = async ({ name, aim, traits }: SheetFields): Promise<boolean> => {
    const checked = checkSheet({ name: name ?? stored('No name yet'), strives: aim, traits });
    if (isRefusal(checked)) toast(format(checked.reason));
    const isKept = !isRefusal(checked) && (await keep({ format: 1, id: sheet?.id ?? newId(), ...checked }));
    if (isKept) onClose();
    return isKept;
  };
  return (
    <BottomSheet title={sheet?.name ?? t('New character')} onClose={onClose}>
      <SheetForm
        draft={`kept ${sheet?.id ?? 'new'}`}
        initial={sheet && { ...sheet, aim: sheet.strives }}
        submit={t('Keep the character')}
        onSubmit={save}
      />
    </BottomSheet>
  );
}
