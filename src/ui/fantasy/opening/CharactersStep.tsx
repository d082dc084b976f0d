import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { leaveRole, madeEarly, rolesOf, takeRole, takerOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import { chooserOf, dueBack } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { nameOf, playerOf, seatName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { Monogram } from '../../faces/Monogram.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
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
  const { drawn, roles } = openingOf(state, id);
  const blank = roles.filter(({ character }) => state.characters[character]?.traits.length === 0);
  const chooser = chooserOf(state, id, seat, forSeat) ?? '';
  const waiting = uncast(state, id);
  const due = waiting.includes(chooser) && dueBack(state, id, chooser);
  const roleAs = (name: string): Id | undefined => takerOf(state, id, name);
  const pick = (name: string): void => {
    const taken = roleAs(name);
    if (taken) open(`character/${taken}`);
    else setMaking({ seat: chooser, part: name });
  };

  const player = seatName(state, chooser);
  const lead = waiting.includes(chooser)
    ? chooser === seat
      ? t('Who do you want to play? Tap someone in the draw, or make up your own.')
      : t('Who does {player} want to play? Tap someone in the draw, or make up your own.', { player })
    : chooser === gm
      ? t(
          'The players pick first, on their phones or on yours. The GM gets whoever is left, and can make them up later.',
        )
      : chooser === seat
        ? t('You have a character. Next, agree where the story opens.')
        : t('{player} has a character. Next, agree where the story opens.', { player });
  const cast = <Cast session={session} onChooseFor={setForSeat} chooser={chooser} />;
  return (
    <StepScreen
      // Back to the top after a pick, where the cast shows it.
      key={`${chooser} ${waiting.includes(chooser)}`}
      step="characters"
      lead={lead}
      dock={<Onward from="characters" skipping={waiting.includes(chooser)} />}
    >
      {due && (
        <Button look="brass" onClick={() => open('opening/list', 'replace')}>
          {t('{name} is due back from the List', { name: nameOf(state, due) })}
        </Button>
      )}
      {blank.map(({ character }) => (
        <Button key={character} look="brass" onClick={() => open(`character/${character}`)}>
          {t('Write the traits of {name}', { name: nameOf(state, character) })}
        </Button>
      ))}
      {waiting.includes(chooser) &&
        madeEarly(state, chooser).map(({ id: character }) => (
          <Button key={character} look="brass" onClick={() => act(takeRole(id, chooser, character))}>
            <Face of={character} size="small" />{' '}
            {t('Play {name}, made before the draw', { name: nameOf(state, character) })}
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
                return [name, taken ? `${translate(name)} · ${playerOf(state, taken)}` : translate(name)];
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
    <Panel title={t('The cast')} quiet>
      <Rows>
        {present.flatMap((seat) => {
          const player = seatName(state, seat);
          const roles = rolesOf(state, id, seat).map(({ character, entry, part }) => (
            <Row
              key={character}
              face={<Face of={character} />}
              title={nameOf(state, character)}
              detail={[player, entry ? t('back from the List') : translate(part)].filter(Boolean).join(' · ')}
              onClick={() => open(`character/${character}`)}
            >
              <Button
                small
                look="quiet"
                icon="close"
                label={t('Set aside {name}', { name: nameOf(state, character) })}
                onClick={() =>
                  act(leaveRole(id, character), t('{name} is set aside.', { name: nameOf(state, character) }))
                }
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
    </Panel>
  );
}
