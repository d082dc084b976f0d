import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { leaveRole, rolesOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { dueBack } from '../../../games/fantasy/opening/steps.ts';
import { type FantasyState, nameOf, playerOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { type Session, seatName } from '../../../table/state.ts';
import { useTable } from '../../at-table/use-table.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { NewRole } from './NewRole.tsx';
import { OldRoles } from './OldRoles.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

export function CharactersStep({ session }: { session: Session }): VNode {
  const { state, seat, open } = useTable<FantasyState>();
  const [forSeat, setForSeat] = useState<Id | null>(null);
  /** Who is being made: someone in the draw, or with an empty name, anyone. */
  const [part, setPart] = useState<string | null>(null);
  const [browsing, setBrowsing] = useState(false);
  const { id, gm, present } = session;
  const { drawn, roles } = openingOf(state, id);
  const chooser = [forSeat, seat, gm].find((one) => one && present.includes(one)) ?? present[0] ?? seat ?? '';
  const waiting = uncast(state, id);
  const due = waiting.includes(chooser) && dueBack(state, id, chooser);
  const roleAs = (name: string): Id | undefined => roles.find((role) => role.part === name)?.character;
  const pick = (name: string): void => {
    const taken = roleAs(name);
    if (taken) open(`character/${taken}`);
    else setPart(name);
  };

  const lead = waiting.includes(chooser)
    ? `${chooser === seat ? 'Who do you' : `Who does ${seatName(state, chooser)}`} want to play? Tap someone in the draw, or make up your own.`
    : chooser === gm
      ? 'The players pick first, on their phones or on yours. The GM gets whoever is left, and can make them up later.'
      : `${chooser === seat ? 'You have' : `${seatName(state, chooser)} has`} a character. Go on when the others do.`;
  const cast = <Cast session={session} onChooseFor={setForSeat} chooser={chooser} />;
  return (
    <StepScreen
      key={chooser}
      step="characters"
      lead={lead}
      dock={<Onward from="characters" skipping={waiting.includes(chooser)} />}
    >
      {due && (
        <Button look="brass" onClick={() => open('opening/list', 'replace')}>
          {nameOf(state, due)} is due back from the List
        </Button>
      )}
      {!waiting.includes(chooser) && cast}
      {drawn.map(({ id: entry, text, characters }) => (
        <Card key={entry}>
          <p dir="auto">{text}</p>
          {characters.length > 0 && (
            <Chips
              label="Characters in it"
              hideLabel
              options={characters.map((name) => {
                const taken = roleAs(name);
                return [name, taken ? `${name} · ${playerOf(state, taken)}` : name];
              })}
              chosen={(name) => roleAs(name) !== undefined}
              onPick={pick}
            />
          )}
        </Card>
      ))}
      <div class="pair">
        <Button onClick={() => setPart('')}>Someone new</Button>
        <Button onClick={() => setBrowsing(true)}>An existing character</Button>
      </div>
      {waiting.includes(chooser) && cast}
      {part !== null && <NewRole session={id} seat={chooser} part={part} onClose={() => setPart(null)} />}
      {browsing && <OldRoles session={id} seat={chooser} onClose={() => setBrowsing(false)} />}
    </StepScreen>
  );
}

interface CastProps {
  session: Session;
  chooser: Id;
  onChooseFor(seat: Id): void;
}

function Cast({ session: { id, gm, present }, chooser, onChooseFor }: CastProps): VNode {
  const { state, act, open } = useTable<FantasyState>();
  const waiting = uncast(state, id);
  return (
    <Card title="The cast">
      <Rows>
        {present.flatMap((seat) => {
          const player = seatName(state, seat);
          const roles = rolesOf(state, id, seat).map(({ character, entry, part }) => (
            <Row
              key={character}
              title={nameOf(state, character)}
              detail={[player, entry ? 'back from the List' : part].filter(Boolean).join(' · ')}
              onClick={() => open(`character/${character}`)}
            >
              <Button
                small
                look="quiet"
                icon="close"
                label={`Set aside ${nameOf(state, character)}`}
                onClick={() => act(leaveRole(id, character), `${nameOf(state, character)} is set aside.`)}
              />
            </Row>
          ));
          if (roles.length > 0 && seat !== gm) return roles;
          const detail = seat === gm ? 'GM' : waiting.includes(seat) ? 'Still choosing' : 'Already in play';
          return [
            <Row key={seat} title={player} detail={detail} faded>
              {seat !== chooser && (
                <Button small label={`Pick for ${player}`} onClick={() => onChooseFor(seat)}>
                  Pick
                </Button>
              )}
            </Row>,
            ...roles,
          ];
        })}
      </Rows>
    </Card>
  );
}
