// A game for one, as both games have it: a scene, its conflict or auction, what came of it, and so to the end.

import type { ComponentType, VNode } from 'preact';
import { scriptsFor } from '../../app/scenarios/built-in.ts';
import type { Genre } from '../../oracle/decks/decks.ts';
import type { AppGm, Played, Progress, Round } from '../../table/alone/progress.ts';
import type { Script, ScriptedScene } from '../../table/alone/script.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import type { Hint, Tours } from '../context/tour.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { Farewell } from './Farewell.tsx';
import { Story } from './Story.tsx';

export interface InRound<S extends ScriptedScene, C> {
  progress: Progress<S, C>;
  round: Required<Round<S, C>>;
}

/** What a game supplies. */
interface Parts<State extends TableState, S extends ScriptedScene, C> {
  gm: AppGm<State, S, C>;
  Options?: ComponentType;
  /** While a conflict or auction is under way: the coach's words, and the screen. */
  hint(state: State, inRound: InRound<S, C>): Hint | null;
  Contest: ComponentType<InRound<S, C>>;
  /** How one came out, by the rules. */
  Upshot: ComponentType<{ progress: Progress<S, C>; round: Played<S, C> }>;
  /** The ending of a story that was cut short. */
  cutShort?(state: State, progress: Progress<S, C>): string | false;
  /** The game's idea, beside the card. */
  Moral: ComponentType<{ progress: Progress<S, C> }>;
}

export function aloneTour<State extends TableState, S extends ScriptedScene, C extends { id: string }>(
  parts: Parts<State, S, C>,
): Tours<State>['alone'] {
  const { Contest, Upshot, Moral, Options } = parts;
  const gm = parts.gm as unknown as AppGm;
  const progressOf = (state: State): Progress<S, C> | null => {
    const running = Object.values(state.runs)[0]?.scenario;
    const script = scriptsFor(state.game).find(({ id }) => id === running);
    return script ? parts.gm.progress(state, script as Script<S>) : null;
  };
  const inRound = (progress: Progress<S, C> | null): InRound<S, C> | undefined =>
    progress?.now?.contest && { progress, round: { ...progress.now, contest: progress.now.contest } };

  function Play({ args: [page] }: { args: string[] }): VNode {
    const { state } = useTable<State>();
    const progress = progressOf(state);
    if (!progress)
      return (
        <Screen title={t('A game for one')}>
          <Button look="primary" onClick={() => go(`try/${state.game}`, 'replace')}>
            {t('Another story')}
          </Button>
        </Screen>
      );
    const playing = inRound(progress);
    if (playing) return <Contest key={playing.round.contest.id} {...playing} />;
    if (page === 'card' && !progress.now)
      return (
        <Farewell hero={progress.hero} genre={(progress.script as { genre?: Genre }).genre}>
          <Moral progress={progress} />
        </Farewell>
      );
    const last = progress.played.at(-1);
    return (
      <Story key={last?.contest.id} gm={gm} progress={progress} ending={parts.cutShort?.(state, progress)}>
        {last && <Upshot progress={progress} round={last} />}
      </Story>
    );
  }

  return {
    gm,
    Options,
    Play,
    hint(state) {
      const playing = inRound(progressOf(state));
      return playing ? parts.hint(state, playing) : null;
    },
    move(state) {
      const progress = progressOf(state);
      return progress && parts.gm.move(state, progress);
    },
  };
}
