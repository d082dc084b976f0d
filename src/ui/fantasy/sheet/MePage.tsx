import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { castOf, conflictFor } from '../../../games/fantasy/cast.ts';
import { titleOf } from '../../../games/fantasy/conflict/words.ts';
import { rolesOf } from '../../../games/fantasy/opening/roles.ts';
import { type Character, nameOf, traitsOf } from '../../../games/fantasy/state.ts';
import { seatName } from '../../../table/state.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { dotted, standingOf } from '../labels.ts';
import { OpeningCard } from '../opening/OpeningCard.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { MakeCharacter } from './NewCharacter.tsx';
import { SheetCard } from './SheetCard.tsx';

const KeptSheet = lazy(async () => (await import('../library/KeptSheet.tsx')).KeptSheet);

/** More sheets than this, as a GM has, are a list. */
const OPEN_SHEETS = 2;

export function MePage(): VNode {
  const { state, seat, session, open } = useFantasy();
  const [showsRetired, setShowsRetired] = useState(false);
  const cast = castOf(state, session?.id);
  const mine = cast.filter((sheet) => sheet.seat === seat);
  const [isBringing, setBringing] = useState(false);
  const playing = mine.filter(({ id }) => rolesOf(state, session?.id, seat).some(({ character }) => character === id));
  const unfolded = (playing.length > 0 ? playing : mine.filter(({ named }) => named)).slice(0, OPEN_SHEETS);
  const retired = Object.values(state.characters).filter((sheet) => sheet.retired);
  const conflict = conflictFor(state, session?.id, seat);
  const dock = conflict && !conflict.outcome && (
    <Button look="primary" onClick={() => open('play')}>
      To the dice: {titleOf(state, conflict)}
    </Button>
  );
  return (
    <Screen title={seatName(state, seat)} dock={dock}>
      {session && <OpeningCard session={session} onlyToCall />}
      {mine.length === 0 && (
        <Card title="Make your character" aside={<RuleLink topic="characters" />}>
          <MakeCharacter />
        </Card>
      )}
      {unfolded.map((sheet) => (
        <SheetCard key={sheet.id} sheet={sheet}>
          <Button small look="quiet" onClick={() => open(`character/${sheet.id}`)}>
            Harm and more
          </Button>
        </SheetCard>
      ))}
      <Characters title="Also yours" sheets={mine.filter((sheet) => !unfolded.includes(sheet))} />
      <Characters title="At the table" sheets={cast.filter((sheet) => sheet.seat !== seat)} />
      {showsRetired && <Characters title="Retired" sheets={retired} />}
      <div class="pair">
        <Button icon="plus" onClick={() => open('new-character')}>
          New character
        </Button>
        <Button onClick={() => setBringing(true)}>My characters</Button>
        {retired.length > 0 && !showsRetired && (
          <Button onClick={() => setShowsRetired(true)}>Retired ({retired.length})</Button>
        )}
      </div>
      {isBringing && <KeptSheet onClose={() => setBringing(false)} />}
    </Screen>
  );
}

function Characters({ title, sheets }: { title: string; sheets: Character[] }): VNode | null {
  const at = useFantasy();
  if (sheets.length === 0) return null;
  const traits = (sheet: Character): string =>
    traitsOf(sheet)
      .map(({ value }) => `${value.name} ${value.value}`)
      .join(', ');
  return (
    <Card title={title}>
      <Rows>
        {sheets.map((sheet) => (
          <Row
            key={sheet.id}
            title={nameOf(at.state, sheet.id)}
            detail={dotted(standingOf(at, sheet.id), traits(sheet))}
            onClick={() => at.open(`character/${sheet.id}`)}
          />
        ))}
      </Rows>
    </Card>
  );
}
