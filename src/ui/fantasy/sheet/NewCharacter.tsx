import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeAtTable } from '../../../games/fantasy/opening/roles.ts';
import { t } from '../../../words/t.ts';
import { Toggle } from '../../kit/choices.tsx';
import { back } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { SeatChips } from '../../people/SeatChips.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { type SheetFields, SheetForm } from './SheetForm.tsx';

export function NewCharacter(): VNode {
  const { table } = useFantasy();
  return (
    <Screen title={t('New character')} back actions={<RuleLink topic="characters" />}>
      <MakeCharacter forAnyone onMade={() => back(`t/${table.id}/me`)} />
    </Screen>
  );
}

export function MakeCharacter({ forAnyone, onMade }: { forAnyone?: boolean; onMade?(): void }): VNode {
  const { table, seat, session, act } = useFantasy();
  const [player, setPlayer] = useState(seat ?? '');
  const [named, setNamed] = useState(true);
  const isGms = player === session?.gm;
  const make = async (sheet: SheetFields): Promise<unknown> => {
    const made = await act(makeAtTable(session?.id, player, { ...sheet, named: named && sheet.name !== null }));
    if (made) onMade?.();
    return made;
  };
  return (
    <SheetForm draft={table.id} isGms={isGms} onSubmit={make}>
      {forAnyone && <SeatChips label={t('Played by')} chosen={player} onPick={setPlayer} />}
      {isGms && (
        <Toggle
          label={t('Can go on the List')}
          detail={t('Not for the nameless, such as “the guards”')}
          checked={named}
          onChange={setNamed}
        />
      )}
    </SheetForm>
  );
}
