import type { VNode } from 'preact';
import { type Figure, figuresOf } from '../../table/scenario/characters.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { t, translate } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { Blanks, Paper, PrintScreen } from '../print/Paper.tsx';
import { titleOf } from './library.ts';
import { traitsText } from './Outline.tsx';
import { FigureFace, Notes, PreparedPicture, whoIn } from './parts.tsx';

/** The GM's page, and on pages of their own what the players may see: their cards, and each handout. */
export function Papers({ game, scenario }: { game: Game; scenario: Scenario }): VNode {
  const { pitch, situation, draw, scenes, handouts, notes } = scenario;
  const figures = figuresOf(game.rules, game.rules.initial(), scenario);
  const ready = figures.filter(({ isReady }) => isReady);
  const head = (figure: Figure, size?: 'large'): VNode => (
    <div class="line">
      <FigureFace figure={figure} size={size} />
      <div class="grow">
        <h3 dir="auto">{figure.name}</h3>
        {!size && <p dir="auto">{traitsText(game, figure)}</p>}
        <i dir="auto">{figure.aim}</i>
      </div>
    </div>
  );
  return (
    <PrintScreen>
      <Paper title={titleOf(scenario)} aside={t('For the {runner} only', { runner: game.runner })} columns>
        {[pitch, situation, ...draw.map(({ text }) => translate(text))].filter(Boolean).map((text) => (
          <p key={text} class="voice written" dir="auto">
            {text}
          </p>
        ))}
        <Notes text={notes} />
        {figures.map((figure) => (
          <div key={figure.id}>
            {head(figure)}
            {figure.secrets.map(({ kind, text }) => (
              <p key={text}>
                <b>{kind === 'aim' ? t('Secret aim') : t('Secret')}:</b> <bdi>{text}</bdi>
              </p>
            ))}
            <Notes text={figure.notes} />
          </div>
        ))}
        {scenes.map((scene, at) => (
          <div key={at}>
            <h3>{t('Scene {number}: {name}', { number: at + 1, name: scene.name })}</h3>
            <p class="soft">{whoIn(scene)}</p>
            <PreparedPicture url={scene.picture} />
            <Notes text={scene.notes} />
          </div>
        ))}
      </Paper>
      {ready.length > 0 && (
        <Paper title={t('The players’ cards')} aside={scenario.title} columns>
          {ready.map((figure) => (
            <div key={figure.id} class="boxed">
              {head(figure, 'large')}
              {figure.traits.map((trait) => (
                <p key={trait.name} dir="auto">
                  {game.oneLine.show(trait as never)} <span class="soft">{game.rules.sheets.describe(trait).note}</span>
                </p>
              ))}
              <Blanks lines={2} />
            </div>
          ))}
        </Paper>
      )}
      {handouts.map(({ title, text, picture }) => (
        <Paper key={title} title={title}>
          <PreparedPicture url={picture} />
          <Notes text={text} />
        </Paper>
      ))}
    </PrintScreen>
  );
}
