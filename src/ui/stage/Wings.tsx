import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shortPart } from '../../oracle/parts.ts';
import { dotted, t, translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { useCasting } from '../names/use-casting.ts';
import type { StageModel } from './model.ts';

const SHOWN_AT_FIRST = 6;

/** Those of the draw whom nobody plays, the latest twist's first. One tap makes a whole character. */
export function Wings({ model, still }: { model: StageModel; still?: boolean }): VNode | null {
  const { act } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const cast = useCasting(model.drawn);
  const named = new Set(model.drawn.toReversed().flatMap(({ characters }) => characters));
  const parts = [...named].filter((part) => !model.isTaken(part));
  if (parts.length === 0) return null;
  const visible = showsAll ? parts : parts.slice(0, SHOWN_AT_FIRST);
  // "the daughter who stayed" and "the daughter who ran" need all their words.
  const short = (part: string): string => shortPart(translate(part));
  const called = (part: string): string =>
    [...named].some((other) => other !== part && short(other) === short(part)) ? translate(part) : short(part);
  const bringOn = (part: string): unknown => {
    const { name, traits } = cast(part);
    return act(model.bringOn(part, { name, traits }), t('Enter {name}, {part}.', { name, part: short(part) }));
  };
  return (
    <section class="wings" aria-label={t('Still in the wings')}>
      <h2 class="eyebrow">{t('Still in the wings')}</h2>
      {still ? (
        <p class="voice">{dotted(...parts.map(called))}</p>
      ) : (
        <div class="chips">
          {visible.map((part) => (
            <button key={part} type="button" class="chip" dir="auto" onClick={() => bringOn(part)}>
              {called(part)}
            </button>
          ))}
          {visible.length < parts.length && (
            <Button small look="quiet" onClick={() => setShowsAll(true)}>
              {t('{n} more', { n: parts.length - visible.length })}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
