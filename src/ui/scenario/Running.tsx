import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import { type Figure, figureNamed, figuresOf } from '../../table/scenario/characters.ts';
import type { Run } from '../../table/scenario/events.ts';
import { bringOnFigure, handOut, handoutId, playScene } from '../../table/scenario/running.ts';
import type { Handout, Scenario, Scene } from '../../table/scenario/scenario.ts';
import { scenesOn } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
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
}

/** On the GM's stage, and nobody else's: the notes of the scene being played, and the way to the next. */
export function Running({ run, around }: Props): VNode | null {
  const { open } = useTable();
  const scenario = findScenario(run.scenario);
  if (scenario) return <Prompts scenario={scenario} session={run.session} around={around} />;
  return scenario === null ? null : (
    <Button look="quiet" icon="file" onClick={() => open('prepare')}>
      {t('Open the scenario’s file on this phone')}
    </Button>
  );
}

function Prompts({ scenario, session, around }: { scenario: Scenario; session: Id; around: Id[] }): VNode {
  const { table, game, state, act, open } = useTable();
  const [isListing, setListing] = useState(false);
  const { kept } = useSecrets();
  const { scenes, handouts } = scenario;
  const figures = figuresOf(game.rules, state, scenario);
  // Two scenes may have one name, so each that was played is looked for after the one before.
  const played: number[] = [];
  for (const { words } of scenesOn(state, session)) {
    const isIt = ({ name }: Scene): boolean => plain(name) === plain(words);
    const later = scenes.findIndex((scene, at) => at > Math.max(-1, ...played) && isIt(scene));
    played.push(later < 0 ? scenes.findIndex(isIt) : later);
  }
  const current = scenes[played.at(-1) ?? -1];
  const latest = played.findLast((at) => at >= 0) ?? -1;
  // A story can branch: the notes then name the scenes that it may go on to.
  const named = scenes.filter(({ name }, at) => !played.includes(at) && scenes[latest]?.notes.includes(name));
  const next = named.length > 0 ? named : scenes.slice(latest + 1, latest + 2);
  const cast = (scene?: Scene): Figure[] => scene?.who.flatMap((name) => figureNamed(figures, name) ?? []) ?? [];

  const finish = (done: unknown): void => {
    if (!done) return;
    setListing(false);
    document.querySelector('.screen-body')?.scrollTo(0, 0);
  };
  const begin = async (scene: Scene): Promise<void> => {
    const stored = await storeFor(table, [scene, ...cast(scene)]);
    finish(await act(playScene(game.rules, scenario, scene, around, stored), t('The scene has begun.')));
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
    <section class="card private" aria-label={t('Only you can see this')}>
      <h2 class="eyebrow">
        <Icon name="lock" /> {t('Only you can see this')}
      </h2>
      <Notes text={played.length === 0 ? scenario.notes : current?.notes} />
      {cast(current).map(({ id, name, notes }) => [
        <Notes key={id} text={notes && `**${name}:** ${notes.replace(/^- /, '')}`} />,
        kept
          .filter(({ of, scenario }) => scenario && of === id)
          .map((secret) => <SecretRow key={secret.id} secret={secret} owner={name} />),
      ])}
      <div class="pair">
        <Button onClick={() => setListing(true)}>{t('Scenario')}</Button>
        {next.map((scene) => (
          <Button key={scene.name} look="brass" onClick={() => begin(scene)}>
            {t('Next: {scene}', { scene: scene.name })}
          </Button>
        ))}
      </div>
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
              <Row key={figure.id} face={<FigureFace figure={figure} />} title={figure.name}>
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
        </BottomSheet>
      )}
    </section>
  );
}
