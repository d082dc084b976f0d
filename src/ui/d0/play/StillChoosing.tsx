import type { VNode } from 'preact';
import { uncast } from '../../../games/d0/on-stage.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { Row, Rows } from '../../kit/Row.tsx';
import { useD0 } from '../use-d0.ts';

/** For the ST, while the players pick up a scenario's characters. */
export function StillChoosing(): VNode | null {
  const { state, session, seat, open } = useD0();
  const waiting = uncast(state, session, seat);
  if (waiting.length === 0) return null;
  return (
    <Rows>
      {waiting.map((one) => (
        <Row
          key={one}
          title={t('Pick for {player}', { player: seatName(state, one) })}
          detail={t('Still choosing')}
          onClick={() => open(`pick/${one}`)}
        />
      ))}
    </Rows>
  );
}
