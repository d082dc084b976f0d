import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardRow } from '../../app/convention/rows.ts';
import { isRefusal } from '../../log/gate.ts';
import { MOST_SEATS, TableGivenUp } from '../../table/convention/events.ts';
import { undoHomecoming } from '../../table/convention/homecoming.ts';
import { giveUp, listTable } from '../../table/convention/plan.ts';
import { renameTable } from '../../table/table.ts';
import { format, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Named } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useDraft } from '../kit/remembered.ts';
import { go } from '../kit/router.ts';
import { tableInSlot, tableName } from '../kit/table-name.ts';
import { toast } from '../kit/toast.tsx';
import { InviteLink } from '../sync/InviteLink.tsx';
import { bringHome } from './bring-home.ts';
import { ScenarioSheet } from './Scenarios.tsx';
import { Count } from './Sending.tsx';
import { type Organising, useHeld } from './use-convention.ts';

interface Props {
  row: BoardRow;
  onClose(): void;
}

/** One table's hand, card and place in the programme, and the repairs. */
export function TableMenu({ convention, row, onClose }: Props & Organising): VNode {
  const at = useTable();
  const { table, state, act, bar, undo, open } = at;
  const { sent, where, table: held } = row;
  const [sheet, setSheet] = useState<'listing' | 'scenario' | null>(null);
  const [id, name] = [sent.table, tableName(sent.name)];
  useHeld(convention, [id]);
  const hand = sent.hand.filter((character) => state.characters[character]);
  const link = held?.sharing.value?.link;
  const closing = (run: () => unknown) => (): unknown => {
    onClose();
    return run();
  };
  const givenUp = table.log?.standing.findLast((event) => TableGivenUp.is(event) && event.body.table === id);
  if (sheet === 'listing') return <ListingSheet row={row} onClose={onClose} />;
  if (sheet === 'scenario') return <ScenarioSheet convention={convention} row={row} onClose={onClose} />;
  return (
    <BottomSheet title={tableInSlot(sent)} onClose={onClose}>
      {hand.length > 0 && (
        <p class="chips">
          {hand.map((character) => (
            <Named key={character} of={character} />
          ))}
        </p>
      )}
      <Rows>
        {link && <Row icon="print" title={t('Its card')} onClick={() => open(`convention/cards/${id}`)} />}
        <Row icon="edit" title={t('Name, place and pitch')} onClick={() => setSheet('listing')} />
        {where === 'out' && sent.board && (
          <Row
            icon="scroll"
            title={t('A scenario')}
            detail={sent.scenario?.title}
            onClick={() => setSheet('scenario')}
          />
        )}
        {held && (
          <Row
            icon="phone"
            title={t('Show its code')}
            detail={t('To start it with no network')}
            onClick={() => go(`show/${id}/all`)}
          />
        )}
        {where !== 'home' && row.heardAt === null && (
          <Row icon="people" title={t('Bring home')} onClick={closing(() => bringHome(at, convention, [id]))} />
        )}
        {where === 'home' && (
          <Row
            icon="undo"
            title={t('Undo the homecoming')}
            onClick={closing(() => act(undoHomecoming(id), t('“{name}” is out again.', { name })))}
          />
        )}
        {!bar(giveUp(id)) && (
          <Row
            icon="close"
            title={where === 'home' ? t('It has stopped playing') : t('Give it up')}
            detail={where === 'home' ? t('Frees its characters') : t('Frees its characters. It can still come home')}
            onClick={closing(() => act(giveUp(id), t('The characters of “{name}” are free.', { name })))}
          />
        )}
        {where === 'given-up' && givenUp && (
          <Row icon="undo" title={t('Wait for it after all')} onClick={closing(() => undo(givenUp.id))} />
        )}
      </Rows>
      {link && <InviteLink link={link} tableName={name} />}
    </BottomSheet>
  );
}

function ListingSheet({ row: { sent, table: held }, onClose }: Props): VNode {
  const { act } = useTable();
  const [draft, setDraft, done] = useDraft(`listing ${sent.table}`, { name: tableName(sent.name), ...sent.listing });
  const { name, ...listing } = draft;
  const save = async (): Promise<void> => {
    // A table's name is in its own log, from where every board copies it.
    if (name.trim() !== tableName(sent.name)) {
      const renamed = held?.act(renameTable(name));
      if (!renamed) return toast(t('That table could not be opened on this phone'));
      if (isRefusal(renamed)) return toast(format(renamed.reason));
    }
    if (!(await act(listTable(sent.table, listing)))) return;
    done();
    onClose();
  };
  const field = (key: 'name' | 'when' | 'place' | 'pitch', label: string, lines?: number): VNode => (
    <Field label={label} lines={lines} value={draft[key]} onInput={(text) => setDraft({ ...draft, [key]: text })} />
  );
  return (
    <BottomSheet title={tableInSlot(sent)} onClose={onClose}>
      <Form onSubmit={save}>
        {field('name', t('Table name'))}
        {field('when', t('Time', { context: 'programme' }))}
        {field('place', t('Place', { context: 'programme' }))}
        {field('pitch', t('Pitch'), 3)}
        <Count
          title={t('Seats for players')}
          label={t('seats')}
          value={draft.seats}
          min={0}
          max={MOST_SEATS}
          onChange={(seats) => setDraft({ ...draft, seats })}
        />
        <Button look="primary" submit>
          {t('Save')}
        </Button>
      </Form>
    </BottomSheet>
  );
}
