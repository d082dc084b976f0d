import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isRefusal } from '../../log/gate.ts';
import { type AppGm, appSeat, type Progress } from '../../table/alone/progress.ts';
import { nextScene } from '../../table/alone/running.ts';
import { format, t } from '../../words/t.ts';
import { UndoButton } from '../context/Undo.tsx';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Medal } from '../faces/Medal.tsx';
import { Button } from '../kit/Button.tsx';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { finished } from './finished.ts';
import { leaveTour } from './start.ts';

const SCENES = 3;

interface ScreenProps {
  progress: Progress;
  dock: ComponentChildren;
  children: ComponentChildren;
}

/** A screen on which the app speaks for itself, and so has no coach. */
export function StoryScreen({ progress: { script, played, now }, dock, children }: ScreenProps): VNode {
  const { table } = useTable();
  const title = now ? t('Scene {n} of {total}', { n: played.length + 1, total: SCENES }) : t('The end');
  const leave = (
    <Button small look="quiet" icon="close" label={t('Leave', { context: 'tour' })} onClick={() => leaveTour(table)} />
  );
  return (
    <Screen title={title} subtitle={script.title} actions={leave} dock={dock}>
      {children}
    </Screen>
  );
}

interface Props {
  gm: AppGm;
  progress: Progress<Progress['script']['scenes'][number], { id: string }>;
  /** In place of the last scene's. */
  ending?: string | false;
  /** How the last conflict or auction came out. */
  children: ComponentChildren;
}

/** What came of the last scene, and then the next one or the end. */
export function Story({ gm, progress, ending, children }: Props): VNode {
  const { table, game, state, open } = useTable();
  const { script, hero, played, now } = progress;
  const last = played.at(-1);
  useEffect(() => {
    if (!now) finished.value = [...new Set([...finished.peek(), script.id])];
  }, [!now]);

  const begin = async (): Promise<void> => {
    await table.whenLive();
    // After an undo the scene has begun already, so only the last refusal matters.
    const verdict = nextScene(game.rules, gm, progress)
      .map((action) => table.act(action, appSeat(state)))
      .at(-1);
    if (isRefusal(verdict)) toast(format(verdict.reason));
  };
  const dock = (
    <div class="line">
      {last && <UndoButton scope={last.contest.id} />}
      <Button class="grow" look="primary" onClick={now ? begin : () => open('play/card')}>
        {now ? t('Face {name}', { name: now.foe.name }) : t('Your card')}
      </Button>
    </div>
  );
  const epilogues = played.slice(0, ending ? -1 : undefined).filter(({ result }) => result.epilogue);
  return (
    <StoryScreen progress={progress} dock={dock}>
      {children}
      {now ? (
        <>
          <p class="told">{last?.result.text ?? script.situation}</p>
          <section class="card framed told spoken-by" aria-label={now.scene.name}>
            <Medal {...now.foe.look} name={now.foe.name} size="large" />
            <h2>{now.scene.name}</h2>
            <p>{now.scene.say}</p>
          </section>
        </>
      ) : (
        <>
          <div class="card framed told spoken-by">
            <Face of={hero} size="large" />
            <p>{ending || (last?.result.text ?? script.situation)}</p>
          </div>
          {epilogues.map(({ foe, result }) => (
            <p key={foe.id} class="line voice">
              <Medal {...foe.look} name={foe.name} size="small" />
              <span class="grow">{result.epilogue}</span>
            </p>
          ))}
        </>
      )}
    </StoryScreen>
  );
}
