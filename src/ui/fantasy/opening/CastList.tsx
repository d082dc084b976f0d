import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { leaveRole, rolesOf, uncast } from '../../../games/fantasy/opening/roles.ts';
import type { Id } from '../../../log/ids.ts';
import type { Session } from '../../../table/state.ts';
import { t, translate } from '../../../words/t.ts';
import { nameOf, seatName } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Monogram } from '../../faces/Monogram.tsx';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { ShowSheet } from '../sheet/ShowSheet.tsx';
import { useFantasy } from '../use-fantasy.ts';

interface Props {
  session: Session;
  chooser: Id;
  onChooseFor(seat: Id): void;
}

/** Who plays whom. A tap shows a sheet, large. */
export function CastList({ session: { id, gm, present }, chooser, onChooseFor }: Props): VNode {
  const { state, seat: own, act, open } = useFantasy();
  const [shown, show] = useState<Id | null>(null);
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
              onClick={() => show(character)}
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
      {shown && (
        <ShowSheet of={shown} onClose={() => show(null)}>
          <Button look="quiet" icon="edit" onClick={() => open(`character/${shown}`)}>
            {t('Edit')}
          </Button>
        </ShowSheet>
      )}
    </Panel>
  );
}
