import type { VNode } from 'preact';
import type { TableRuntime } from '../../../app/runtime/runtime.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { go } from '../../kit/router.ts';
import { KeepAwake } from './KeepAwake.tsx';
import { type Way, waysFor } from './wants.ts';
import './ways.css';

interface Props {
  table: TableRuntime;
  best: Way['id'] | null;
  onInvite?(): void;
}

/** Asks what the person wants. Each answer has the button that gets it from here, under the name that other phones use. */
export function Ways({ table, best, onInvite }: Props): VNode {
  const status = table.syncStatus.value;
  const hasArrived = table.state.value !== null;
  const relays = status?.relays ?? [];
  const ways = waysFor({
    hasArrived,
    hasCamera: isSecureContext,
    hasWebRtc: status?.hasWebRtc ?? false,
    isOnline: navigator.onLine,
    areRelaysDown: relays.length > 0 && relays.every(({ state }) => state !== 'ready' && state !== 'connecting'),
  });
  const follow = ({ page, step }: Way): void =>
    page === 'invite' ? onInvite?.() : go([page, page !== 'open' && table.id, step].filter(Boolean).join('/'));
  return (
    <>
      <h3>{t('What do you want to do?')}</h3>
      <Rows label={t('Ways to sync')}>
        {ways.map((way) => (
          <Row key={way.id} title={way.want} detail={way.barred ?? way.how} faded={Boolean(way.barred)}>
            <Button
              small
              class="way"
              look={way.id === best && !way.barred ? 'primary' : undefined}
              barred={way.barred}
              onClick={() => follow(way)}
            >
              {way.label}
            </Button>
          </Row>
        ))}
      </Rows>
      {hasArrived && <KeepAwake />}
    </>
  );
}
