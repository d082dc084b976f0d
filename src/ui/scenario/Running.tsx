import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { type Figure, figureNamed, figuresOf } from '../../table/scenario/characters.ts';
import type { Run } from '../../table/scenario/events.ts';
import { bringOnFigure, handOut, handoutId, playScene, progressIn } from '../../table/scenario/running.ts';
import type { Handout, Scenario, Scene } from '../../table/scenario/scenario.ts';
import { scenesOn } from '../../table/story/moment.ts';
import { dotted, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { SecretRow } from '../gm/SecretRow.tsx';
import { useSecrets } from '../gm/use-secrets.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { findScenario, titleOf } from './library.ts';
import { FigureFace, Notes, whoIn } from './parts.tsx';
import { storeFor } from './pictures.ts';
import '../gm/gm.css';

interface Props {
  run: Run;
  /** Those in today's story so far. */
  around: Id[];
  /** Those of them in the scene. */
  here: Id[];
}

/** On the GM's stage, and nobody else's: the notes of the scene being played, and the way to the next. */
export function Running({ run, ...people }: Props): VNode | null {
  const { open } = useTable();
  const scenario = findScenario(run.scenario);
  if (scenario) return <Prompts scenario={scenario} session={run.session} {...people} />;
  return scenario === null ? null : (
    <Button look="quiet" icon="file" onClick={() => open('prepare')}>
      {t('Open the scenario’s file on this phone')}
    </Button>
  );
}

function Prompts({ scenario, session, around, here }: Omit<Props, 'run'> & { scenario: Scenario; session: Id }): VNode {
  const { table, game, state, act, open } = useTable();
  const [isListing, setListing] = useState(false);
  const { kept } = useSecrets();
  const { scenes, handouts } = scenario;
  const figures = figuresOf(game.rules, state, scenario);
  const { played, current, next } = progressIn(scenario, scenesOn(state, session));
  const card = useRef<HTMLElement>(null);
  const cast = (scene: Scene): Figure[] => scene.who.flatMap((name) => figureNamed(figures, name) ?? []);

  const finish = (done: unknown): void => {
    if (!done) return;
    setListing(false);
    document.querySelector('.screen-body')?.scrollTo(0, 0);
  };
  const begin = async (scene: Scene): Promise<void> => {
    const stored = await storeFor(table, [scene, ...cast(scene)]);
    const begun = await act(playScene(game.rules, scenario, scene, around, stored), t('The scene has begun.'));
    finish(begun);
    // It opens on what to read aloud, however many are in it.
    if (begun) requestAnimationFrame(() => card.current?.scrollIntoView({ block: 'nearest' }));
  };
  const bringOn = async (figure: Figure): Promise<void> => {
    const stored = await storeFor(table, [figure]);
    finish(await act(bringOnFigure(game.rules, figure, stored), t('Enter {name}.', { name: figure.name })));
  };
  const give = async (handout: Handout): Promise<void> =>
    finish(await act(handOut(scenario, handout, await storeFor(table, [handout])), t('Handed out.')));

  const waiting = figures.filter(({ id, isReady }) => !isReady && !state.placed[session]?.[id]);
  const isGiven = (handout: Handout): boolean =>
    !!state.moments[session]?.some(({ page }) => page === handoutId(scenario, handout));
  return (
    <section ref={card} class="card private" aria-label={t('Only you can see this')}>
      <div class="line">
        <h2 class="eyebrow grow">
          <Icon name="lock" /> {t('Only you can see this')}
        </h2>
        <Button small look="quiet" icon="scroll" onClick={() => setListing(true)}>
          {t('Scenario')}
        </Button>
      </div>
      <Notes text={played.every((at) => at < 0) ? scenario.notes : current?.notes} />
      {figures
        .filter(({ id }) => here.includes(id))
        .map(({ id, name, notes }) => [
          <Notes key={id} text={notes && `**${name}:** ${notes.replace(/^- /, '')}`} />,
          kept
            .filter(({ of, scenario }) => scenario && of === id)
            .map((secret) => <SecretRow key={secret.id} secret={secret} owner={name} />),
        ])}
      {next.length > 0 && (
        <div class="pair">
          {next.map((scene) => (
            <Button key={scene.name} look="brass" onClick={() => begin(scene)}>
              {t('Next: {scene}', { scene: scene.name })}
            </Button>
          ))}
        </div>
      )}
      {isListing && (
        <BottomSheet title={titleOf(scenario)} onClose={() => setListing(false)}>
          <Rows>
            {scenes.map((scene, at) => (
              <Row key={at} title={scene.name} detail={whoIn(scene)} faded={played.includes(at)}>
                {scene !== current && (
                  <Button small label={t('Begin {scene}', { scene: scene.name })} onClick={() => begin(scene)}>
                    {t('Begin')}
                  </Button>
                )}
              </Row>
            ))}
            {waiting.map((figure) => (
              <Row
                key={figure.id}
                face={<FigureFace figure={figure} />}
                title={figure.name}
                detail={dotted(...figure.secrets.map(({ text }) => text))}
              >
                <Button small label={t('Bring on {name}', { name: figure.name })} onClick={() => bringOn(figure)}>
                  {t('Bring on')}
                </Button>
              </Row>
            ))}
            {handouts.map((handout) => (
              <Row key={handout.title} title={handout.title} faded={isGiven(handout)}>
                <Button small label={t('Hand out {title}', { title: handout.title })} onClick={() => give(handout)}>
                  {t('Hand out')}
                </Button>
              </Row>
            ))}
          </Rows>
          <Button look="quiet" icon="edit" onClick={() => open(`prepare/${scenario.id}`)}>
            {t('Read or change it')}
          </Button>
          <Notes text={scenario.notes} />
        </BottomSheet>
      )}
    </section>
  );
}
