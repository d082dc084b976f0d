import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { handOver, retire } from '../../../games/fantasy/characters.ts';
import { adjustHarm, harmOf } from '../../../games/fantasy/harm.ts';
import { type Character, nameOf } from '../../../games/fantasy/state.ts';
import { merge } from '../../../table/seats.ts';
import { seatName } from '../../../table/state.ts';
import { Button } from '../../kit/Button.tsx';
import { Card, Empty } from '../../kit/Card.tsx';
import { Chips, Stepper } from '../../kit/choices.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
import { whoPlays } from '../labels.ts';
import { keepCopy } from '../library/kept.ts';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { Rivals } from './Rivals.tsx';
import { SheetCard } from './SheetCard.tsx';

const TraitHistory = lazy(async () => (await import('../library/TraitHistory.tsx')).TraitHistory);

export function CharacterPage({ args: [named = ''] }: { args: string[] }): VNode {
  const { state, session, act, bar } = useFantasy();
  const [merging, setMerging] = useState(false);
  const [showsHistory, setShowsHistory] = useState(false);
  const sheet = Object.values(state.characters).find(({ id }) => id === named || id === state.merged[named]);
  if (!sheet) {
    return (
      <Screen title="Character" back>
        <Empty title="That character has been undone" />
      </Screen>
    );
  }
  const { id, retired } = sheet;
  const name = nameOf(state, id);
  const harm = harmOf(state, session?.id, id);
  const retiring = retire(id, !retired);
  return (
    <Screen title="Character" back>
      <Rivals sheet={sheet} />
      <SheetCard sheet={sheet} />
      <div class="pair">
        <Button onClick={() => setShowsHistory(true)}>History of traits</Button>
        <Button onClick={() => keepCopy(state, sheet)}>Keep a copy</Button>
      </div>
      {showsHistory && <TraitHistory character={id} onClose={() => setShowsHistory(false)} />}
      {session && (
        <Card>
          <div class="line">
            <h2>Harm</h2>
            <span class="grow">
              <RuleLink topic="harm" />
            </span>
            <Stepper label="harm" value={harm} onChange={(to) => act(adjustHarm(session.id, id, to - harm))} />
          </div>
        </Card>
      )}
      <Card>
        <Chips
          label="Played by"
          options={Object.values(state.seats).map((seat) => [seat.id, seat.name])}
          chosen={sheet.seat}
          onPick={(seat) =>
            seat !== sheet.seat && act(handOver(id, seat), `${seatName(state, seat)} plays ${name} now.`)
          }
        />
        <div class="pair">
          <Button onClick={() => setMerging(true)}>Made twice?</Button>
          <Button
            barred={bar(retiring)?.reason}
            onClick={() => act(retiring, retired ? `${name} is back.` : `${name} has retired.`)}
          >
            {retired ? 'Bring back' : 'Retire'}
          </Button>
        </div>
      </Card>
      {merging && <MergeSheet sheet={sheet} onClose={() => setMerging(false)} />}
    </Screen>
  );
}

function MergeSheet({ sheet, onClose }: { sheet: Character; onClose(): void }): VNode {
  const at = useFantasy();
  const { state, act } = at;
  const others = Object.values(state.characters).filter(({ id, named }) => named && id !== sheet.id);
  return (
    <Sheet title={`Merge ${nameOf(state, sheet.id)} into`} onClose={onClose}>
      <p class="soft">They become one character, with the traits, harm and List entries of both.</p>
      <Rows>
        {others.map(({ id }) => (
          <Row
            key={id}
            title={nameOf(state, id)}
            detail={whoPlays(at, id)}
            onClick={() => act(merge(sheet.id, id), 'They are one character now.').then(onClose)}
          />
        ))}
      </Rows>
    </Sheet>
  );
}
