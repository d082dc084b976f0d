import { useEffect, useState } from 'preact/hooks';
import type { Reader } from '../../table/playtest/report.ts';
import type { TableState } from '../../table/state.ts';
import { language } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { gather } from '../kit/gather.ts';

/** The result of a long generator, worked out between taps. It keeps the last result until the next is ready. */
export function useWork<T>(start: () => Generator<void, T> | null, inputs: unknown[]): [T | null, isBehind: boolean] {
  const [done, setDone] = useState<{ result: T; inputs: unknown[] } | null>(null);
  useEffect(() => {
    const work = start();
    let isWanted = true;
    function* whileWanted(): Generator<void> {
      while (work && isWanted) {
        const step = work.next();
        if (step.done) return setDone({ result: step.value, inputs });
        yield;
      }
    }
    gather(whileWanted()).catch(console.error);
    return () => {
      isWanted = false;
    };
  }, inputs);
  return [done?.result ?? null, inputs.some((input, at) => input !== done?.inputs[at])];
}

/** Null at first, and a moment behind after a change. */
export function useReading<State extends TableState, Read>(read: Reader<State, Read>): Read | null {
  const { table } = useTable<State>();
  const { log } = table;
  return useWork(() => (log ? read(log) : null), [table.phase.value, log?.events.length, language.value])[0];
}
