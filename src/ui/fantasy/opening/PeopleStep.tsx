import type { VNode } from 'preact';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { useTable } from '../../context/use-table.ts';
import { Previously } from '../../ending/Previously.tsx';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { type Gathering, usePlannedGathering, useRunningGathering, WhoIsHere } from '../../people/Gathering.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

/** Before there is a session. */
export function FirstStep(): VNode {
  const { open } = useTable();
  const gathering = usePlannedGathering();
  const start = async (): Promise<unknown> => (await gathering.start()) && open('opening/draw', 'replace');
  const dock = (
    <Button look="primary" onClick={start}>
      {t('Start the session')}
    </Button>
  );
  return <People gathering={gathering} dock={dock} />;
}

export function PeopleStep({ session }: { session: Session }): VNode {
  return <People gathering={useRunningGathering(session)} dock={<Onward from="people" />} />;
}

function People({ gathering, dock }: { gathering: Gathering; dock: VNode }): VNode {
  const { open } = useTable();
  return (
    <StepScreen
      step="people"
      lead={t('The game master (GM) plays the world, and the others a character each.')}
      dock={dock}
    >
      <Previously />
      <Panel>
        <WhoIsHere gathering={gathering} />
      </Panel>
      <Button icon="plus" onClick={() => open('invite')}>
        {t('Invite players')}
      </Button>
    </StepScreen>
  );
}
