import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeAtTable } from '../../../games/fantasy/opening/roles.ts';
import { hasBeenGm } from '../../../table/sessions.ts';
import { t } from '../../../words/t.ts';
import { useSecrets } from '../../gm/use-secrets.ts';
import { Toggle } from '../../kit/choices.tsx';
import { back } from '../../kit/router.ts';
import { Screen } from '../../kit/Screen.tsx';
import { SeatChips } from '../../people/SeatChips.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { type SheetFields, SheetForm } from './SheetForm.tsx';

/** "new-character/gm" is from the GM's side. */
export function NewCharacter({ args: [side] }: { args: string[] }): VNode {
  const { table, state, seat, session } = useFantasy();
  const isPreparing = !session && (side === 'gm' || hasBeenGm(state, seat));
  return (
    <Screen title={t('New character')} back actions={<RuleLink topic="characters" />}>
      <MakeCharacter forAnyone isPreparing={isPreparing} onMade={() => back(`t/${table.id}/me`)} />
    </Screen>
  );
}

interface Props {
  forAnyone?: boolean;
  /** What a GM makes between sessions is a secret, unless they say otherwise. */
  isPreparing?: boolean;
  onMade?(): void;
}

export function MakeCharacter({ forAnyone, isPreparing, onMade }: Props): VNode {
  const { table, seat, session, act } = useFantasy();
  const [player, setPlayer] = useState(seat ?? '');
  const [named, setNamed] = useState(true);
  const [hides, setHides] = useState(true);
  const { keepSheet } = useSecrets();
  const mayHide = isPreparing && player === seat;
  const isGms = player === session?.gm || (mayHide && hides);
  const make = async (sheet: SheetFields): Promise<unknown> => {
    const written = { ...sheet, named: named && sheet.name !== null };
    const made =
      mayHide && hides
        ? await keepSheet({
            ...written,
            traits: sheet.traits.map(({ name, value }) => ({ name, value, removed: false })),
          })
        : await act(makeAtTable(session?.id, player, written));
    if (made) onMade?.();
    return made;
  };
  return (
    <SheetForm draft={table.id} isGms={isGms} onSubmit={make}>
      {forAnyone && <SeatChips label={t('Played by')} chosen={player} onPick={setPlayer} />}
      {mayHide && <Toggle label={t('Keep secret')} checked={hides} onChange={setHides} />}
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
