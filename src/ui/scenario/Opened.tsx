import type { VNode } from 'preact';
import { openScenario } from '../../app/library/scenario-file.ts';
import { newId } from '../../app/random.ts';
import { decodeAside } from '../../app/reading.ts';
import { isRefusal, type Refusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Reading } from '../../table/scenario/read.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { writeScenario } from '../../table/scenario/write.ts';
import { format, t } from '../../words/t.ts';
import { gameScreens } from '../games.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { ownScenarios, save, titleOf } from './library.ts';
import { Outline } from './Outline.tsx';
import { scaleAll } from './pictures.ts';

const MOST_REMARKS = 12;

export async function readFile(source: Blob | string): Promise<Reading | Refusal> {
  const reading = await openScenario(source, decodeAside);
  if (!isRefusal(reading)) await scaleAll(reading);
  return reading;
}

interface Props {
  reading: Reading;
  /** Whose rules read a scenario that names no game. */
  game?: string;
  onKept(id: Id): void;
  onClose(): void;
}

/** What was understood of a file, and what was not. Nothing is kept until that is asked for. */
export function Opened({ reading: { scenario, remarks }, onKept, onClose, ...props }: Props): VNode | null {
  const game = gameScreens.get(scenario.game || (props.game ?? 'fantasy'))?.value;
  const own = ownScenarios();
  if (!game || !own) return null;
  const held = own.find(({ id }) => id === scenario.id);
  const isRival = held && writeScenario(held) !== writeScenario(scenario);
  const keep = async (kept: Scenario): Promise<unknown> => (await save(game.rules, kept)) && onKept(kept.id);
  return (
    <BottomSheet title={titleOf(scenario)} onClose={onClose}>
      {remarks.length > 0 && (
        <Panel title={t('Not understood')} tone="brass" quiet>
          {remarks.slice(0, MOST_REMARKS).map((remark, at) => (
            <p key={at}>{format(remark)}</p>
          ))}
          {remarks.length > MOST_REMARKS && <p>{t('and {n} more', { n: remarks.length - MOST_REMARKS })}</p>}
        </Panel>
      )}
      <Outline game={game} scenario={scenario} />
      {isRival && <p>{t('This phone has another version of it.')}</p>}
      <div class="pair opened-actions">
        {isRival && <Button onClick={() => keep({ ...scenario, id: newId() })}>{t('Keep both')}</Button>}
        <Button look="primary" onClick={() => keep(scenario)}>
          {isRival ? t('Replace mine') : t('Keep it')}
        </Button>
      </div>
    </BottomSheet>
  );
}
