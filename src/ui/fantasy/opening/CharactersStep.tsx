import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { leaveRole, madeEarly, rolesOf, takeRole, takerOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { chooserOf, dueBack } from '../../../games/fantasy/opening/steps.ts';
import { type FantasyState, nameOf, playerOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { type Session, seatName } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { useTable } from '../../at-table/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { Monogram } from '../../faces/Monogram.tsx';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { DealtCard } from '../../oracle/DealtCard.tsx';
import { NewRole } from './NewRole.tsx';
import { OldRoles } from './OldRoles.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

export function CharactersStep({ session }: { session: Session }): VNode {
  const { state, seat, act, open } = useTable<FantasyState>();
  const [forSeat, setForSeat] = useState<Id | null>(null);
  /** For whom a sheet is open, and who is being made: someone in the draw, or with an empty name, anyone. */
  const [making, setMaking] = useState<{ seat: Id; part: string } | null>(null);
  const [browsing, setBrowsing] = useState<Id | null>(null);
  const { id, gm } = session;
  const { drawn } = openingOf(state, id);
  const chooser = chooserOf(state, id, seat, forSeat) ?? '';
  const waiting = uncast(state, id);
  const due = waiting.includes(chooser) && dueBack(state, id, chooser);
  const roleAs = (name: string): Id | undefined => takerOf(state, id, name);
  const pick = (name: string): void => {
    const taken = roleAs(name);
    if (taken) open(`character/${taken}`);
    else setMaking({ seat: chooser, part: name });
  };

  const lead = waiting.includes(chooser)
    ? `${chooser === seat ? 'Who do you' : `Who does ${seatName(state, chooser)}`} want to play? Tap someone in the draw, or make up your own.`
    : chooser === gm
      ? t(
          'The players pick first, on their phones or on yours. The GM gets whoever is left, and can make them up later.',
        )
      : `${chooser === seat ? 'You have' : `${seatName(state, chooser)} has`} a character. Next, agree where the story opens.`;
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
      {waiting.includes(chooser) &&
        madeEarly(state, chooser).map(({ id: character }) => (
          <Button key={character} look="brass" onClick={() => act(takeRole(id, chooser, character))}>
            <Face of={character} size="small" /> Play {nameOf(state, character)}, made before the draw
          </Button>
        ))}
      {!waiting.includes(chooser) && cast}
      {drawn.map((entry) => (
        <DealtCard key={entry.id} entry={entry}>
          {entry.characters.length > 0 && (
            <Chips
              label={t('Characters in it')}
              hideLabel
              options={entry.characters.map((name) => {
                const taken = roleAs(name);
                return [name, taken ? `${name} · ${playerOf(state, taken)}` : name];
              })}
              chosen={(name) => roleAs(name) !== undefined}
              face={(name) => {
                const taken = roleAs(name);
                return taken && <Face of={taken} size="small" />;
              }}
              onPick={pick}
            />
          )}
        </DealtCard>
      ))}
      <div class="pair">
        <Button onClick={() => setMaking({ seat: chooser, part: '' })}>{t('Someone new')}</Button>
        <Button onClick={() => setBrowsing(chooser)}>{t('An existing character')}</Button>
      </div>
      {waiting.includes(chooser) && cast}
      {making && <NewRole session={id} {...making} onClose={() => setMaking(null)} />}
      {browsing && <OldRoles session={id} seat={browsing} onClose={() => setBrowsing(null)} />}
    </StepScreen>
  );
}

interface CastProps {
  session: Session;
  chooser: Id;
  onChooseFor(seat: Id): void;
}

function Cast({ session: { id, gm, present }, chooser, onChooseFor }: CastProps): VNode {
  const { state, seat: own, act, open } = useTable<FantasyState>();
  const waiting = uncast(state, id);
  return (
    <Card title={t('The cast')} quiet>
      <Rows>
        {present.flatMap((seat) => {
          const player = seatName(state, seat);
          const roles = rolesOf(state, id, seat).map(({ character, entry, part }) => (
            <Row
              key={character}
              face={<Face of={character} />}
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
          const detail = seat === gm ? t('GM') : waiting.includes(seat) ? t('Still choosing') : t('Already in play');
          return [
            <Row key={seat} face={<Monogram name={player} />} title={player} detail={detail} faded>
              {(seat !== chooser || seat !== own) && (
                <Button small label={t('Pick for {player}', { player })} onClick={() => onChooseFor(seat)}>
                  {t('Pick')}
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
