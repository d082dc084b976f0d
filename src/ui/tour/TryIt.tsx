import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { newId } from '../../app/random.ts';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import { scriptsFor } from '../../app/scenarios/built-in.ts';
import { nextScene, setUp } from '../../table/alone/running.ts';
import { figuresOf } from '../../table/scenario/characters.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { Medal } from '../faces/Medal.tsx';
import { gameScreens } from '../games.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { finished } from './finished.ts';
import { heldTour, startExample, startTour } from './start.ts';
import './tour.css';

/** "try/<game>/<story>". With no story, it is the first that this phone has not played to the end. */
export function TryIt({ args: [asked = '', nth = ''] }: { args: string[] }): VNode | null {
  const id = Object.hasOwn(games, asked) ? asked : 'fantasy';
  const [held, setHeld] = useState<TableRecord | null>();
  useEffect(
    () =>
      void heldTour(id, 'alone').then(
        (record) => setHeld(record ?? null),
        () => setHeld(null),
      ),
    [id],
  );
  const game = gameScreens.get(id)?.value;
  const alone = game?.tour.value?.alone;
  const scripts = scriptsFor(id);
  const script =
    scripts[Number.parseInt(nth, 10)] ?? scripts.find((one) => !finished.value.includes(one.id)) ?? scripts[0];
  if (!game || !alone || !script || held === undefined) return null;

  const { rules } = game;
  const ready = figuresOf(rules, rules.initial(), script).filter(({ isReady }) => isReady);
  const start = (hero: number): void =>
    startTour(id, 'alone', script.title, (table) => {
      const app = newId();
      for (const action of setUp(rules, script, hero, table.seat.peek() ?? '', t('The app'))) table.act(action, app);
      const progress = alone.gm.progress(table.state.peek() as TableState, script);
      for (const action of progress ? nextScene(rules, alone.gm, progress) : []) table.act(action, app);
    });
  const others = [...new Set([id, ...Object.keys(games)])].flatMap((game) =>
    scriptsFor(game).map((one, at) => ({ ...one, at })),
  );
  return (
    <Screen key={script.id} title={script.title} subtitle={`${t('A game for one')} · ${games[id]?.title}`} back>
      {held && (
        <Button look="brass" onClick={() => go(`t/${held.id}/play`)}>
          {t('Back to “{title}”', { title: held.name })}
        </Button>
      )}
      <div class="card framed told">
        <p>{script.situation}</p>
        <p>{script.scenes[0]?.say}</p>
      </div>
      <section class="heroes" aria-label={t('Who are you?')}>
        <h2 class="eyebrow">{t('Who are you?')}</h2>
        {ready.map(({ name, look, traits, aim }, hero) => (
          <button key={name} type="button" onClick={() => start(hero)}>
            <Medal {...look} name={name} size="large" />
            <b class="row-name">{name}</b> <span class="soft">{traits[0]?.name}</span>{' '}
            <span class="voice">{aim || traits.at(-1)?.name}</span>
          </button>
        ))}
      </section>
      {alone.Options && <alone.Options />}
      <Panel title={t('Other stories')} quiet>
        <Rows>
          {others.map(
            (other) =>
              other.id !== script.id && (
                <Row
                  key={other.id}
                  title={`${other.title}${finished.value.includes(other.id) ? ' ✓' : ''}`}
                  detail={`${games[other.game]?.title} · ${other.pitch}`}
                  onClick={() => go(`try/${other.game}/${other.at}`, 'replace')}
                />
              ),
          )}
        </Rows>
      </Panel>
      <Button look="quiet" onClick={() => startExample(id)}>
        {t('Play the designer’s example')}
      </Button>
    </Screen>
  );
}
