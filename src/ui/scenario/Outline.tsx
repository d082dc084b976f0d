import type { ComponentChildren, VNode } from 'preact';
import { plainWords } from '../../table/markdown.ts';
import { type Figure, figureNamed, figuresOf } from '../../table/scenario/characters.ts';
import type { Scenario } from '../../table/scenario/scenario.ts';
import { t, translate } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { FigureFace, Notes, PreparedPicture, whoIn } from './parts.tsx';

/** A part of a scenario, and the place in it. One past the end is a new item. */
export interface Piece {
  part: 'story' | 'draw' | 'ready' | 'others' | 'scenes' | 'handouts' | 'notes';
  at: number;
}

interface Props {
  game: Game;
  scenario: Scenario;
  /** Without it the outline only shows, and leaves out what is empty. */
  onEdit?(piece: Piece): void;
}

export const traitsText = ({ oneLine }: Game, { traits }: Figure): string =>
  traits.map((trait) => oneLine.show(trait as never).replace(' · ', ' ')).join(', ');

/** All that a scenario has, with what everyone will see first. */
export function Outline({ game, scenario, onEdit }: Props): VNode {
  const { pitch, situation, draw, ready, others, scenes, handouts, notes } = scenario;
  const figures = figuresOf(game.rules, game.rules.initial(), scenario);
  const editing = (part: Piece['part'], at: number): (() => void) | undefined => onEdit && (() => onEdit({ part, at }));

  /** `count` is for a list, which can be added to. */
  const panel = (
    part: Piece['part'],
    title: string,
    label: string,
    content: ComponentChildren,
    count?: number,
  ): VNode | null => {
    const edit = editing(part, count ?? 0);
    if (!content) {
      return edit ? (
        <Button icon="plus" onClick={edit}>
          {label}
        </Button>
      ) : null;
    }
    const aside = edit && <Button small look="quiet" icon={count ? 'plus' : 'edit'} label={label} onClick={edit} />;
    return (
      <Panel title={title} aside={aside} quiet>
        {content}
      </Panel>
    );
  };
  const rows = (some: VNode[]): VNode | false => some.length > 0 && <Rows>{some}</Rows>;
  const characters = (part: 'ready' | 'others'): VNode | false =>
    rows(
      figures
        .filter(({ isReady }) => isReady === (part === 'ready'))
        .map((figure, at) => (
          <Row
            key={at}
            face={<FigureFace figure={figure} />}
            title={figure.name}
            onClick={editing(part, at)}
            detail={
              <>
                <bdi>{[traitsText(game, figure), figure.aim].filter(Boolean).join(', ')}</bdi>
                {figure.secrets.map(({ text }) => (
                  <span key={text} class="secret-line">
                    {' '}
                    <Icon name="lock" /> <bdi>{text}</bdi>
                  </span>
                ))}
              </>
            }
          />
        )),
    );
  const sceneRows = scenes.map((scene, at) => {
    const strangers = scene.who.filter((name) => !figureNamed(figures, name));
    return (
      <Row
        key={at}
        face={<PreparedPicture url={scene.picture} small />}
        title={scene.name}
        onClick={editing('scenes', at)}
        detail={
          <>
            {whoIn(scene)}{' '}
            {strangers.length > 0 && (
              <span class="problem">{t('Not among the characters: {names}', { names: strangers })}</span>
            )}
            <span class="two-lines" dir="auto">
              {plainWords(scene.notes.slice(0, 200))}
            </span>
          </>
        }
      />
    );
  });
  const handoutRows = handouts.map(({ title, text, picture }, at) => (
    <Row
      key={at}
      face={<PreparedPicture url={picture} small />}
      title={title}
      onClick={editing('handouts', at)}
      detail={
        <span class="two-lines" dir="auto">
          {plainWords(text.slice(0, 200))}
        </span>
      }
    />
  ));
  const voiced = (texts: string[]): VNode[] | false =>
    texts.some(Boolean) &&
    texts.filter(Boolean).map((text) => (
      <p key={text} class="voice written" dir="auto">
        {text}
      </p>
    ));

  return (
    <div class="outline stack">
      <p class="soft">{t('Everyone sees these when you run it:')}</p>
      {panel('story', t('Pitch and situation'), t('Write the title, pitch and situation'), voiced([pitch, situation]))}
      {panel('draw', t('The draw, kept'), t('Keep a draw'), voiced(draw.map(({ text }) => translate(text))))}
      {panel('ready', t('Ready to pick up'), t('Add a character for the players'), characters('ready'), ready.length)}
      <p class="soft">{t('These, and every secret, stay on this phone until you bring them on:')}</p>
      {panel('others', t('Waiting in the dark'), t('Add a character of your own'), characters('others'), others.length)}
      {panel('scenes', t('Scenes'), t('Add a scene'), rows(sceneRows), scenes.length)}
      {panel('handouts', t('Handouts'), t('Add a handout'), rows(handoutRows), handouts.length)}
      {panel('notes', t('Your notes'), t('Write your notes'), notes && <Notes text={notes} />)}
    </div>
  );
}
