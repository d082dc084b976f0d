import type { VNode } from 'preact';
import { t } from '../../../words/t.ts';
import { Roster } from '../../gm/Roster.tsx';
import { Button } from '../../kit/Button.tsx';
import { useD0 } from '../use-d0.ts';
import { useStage } from './use-stage.tsx';

export function GmPage({ back }: { back: boolean }): VNode {
  const { clock, open } = useD0();
  return (
    <Roster model={useStage(clock)} back={back}>
      <Button icon="plus" onClick={() => open('write/opponent')}>
        {t('Write a character')}
      </Button>
      <Button onClick={() => open('arrive')}>{t('Bring your own character')}</Button>
    </Roster>
  );
}
