import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { games } from '../../app/games.ts';
import { keepScenario, loadScenarios, myScenarios } from '../../app/library/scenarios.ts';
import { builtInScenarios } from '../../app/scenarios/built-in.ts';
import { isRefusal, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { decoded, say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import type { GameRules } from '../../table/game.ts';
import { figuresOf, secretsOf } from '../../table/scenario/characters.ts';
import { isTooLarge, type Scenario, scenarioSchema, TOO_LARGE } from '../../table/scenario/scenario.ts';
import type { Secret } from '../../table/stage/secret.ts';
import type { TableState } from '../../table/state.ts';
import { format, t } from '../../words/t.ts';
import { toast } from '../kit/toast.tsx';

let isAsked = false;

/** Null until they are read. Reading it subscribes. */
export function ownScenarios(): Scenario[] | null {
  if (!isAsked) loadScenarios().catch(() => toast(t('The storage would not give up your scenarios.')));
  isAsked = true;
  return myScenarios.value;
}

/** In the phone's language. One that is changed becomes the phone's own, under the same id. */
export const builtIn: ReadonlySignal<Scenario[]> = computed(() => Object.keys(games).flatMap(builtInScenarios));

/** Null until the phone's are read. */
export function findScenario(id: Id): Scenario | null | undefined {
  const own = ownScenarios();
  return own && [...own, ...builtIn.value].find((one) => one.id === id);
}

export const titleOf = ({ title }: Pick<Scenario, 'title'>): string => title || t('A scenario');

/** The first thing that a scenario has twice, or without a name. A name is what gives it its page. */
function clashIn(game: GameRules, scenario: Scenario): Refusal | undefined {
  const figures = figuresOf(game, game.initial(), scenario);
  if (figures.some(({ name }) => !name)) return refuse('name', say('field.no-name'));
  const names = [
    ...figures.map(({ name }) => `c${plain(name)}`),
    ...scenario.handouts.map(({ title }) => `h${plain(title)}`),
  ];
  // One that was renamed still answers to its first name.
  const twin = names.findIndex(
    (name, at) => names.indexOf(name) < at || figures.slice(0, at).some(({ id }) => id === figures[at]?.id),
  );
  const name = figures[twin]?.was ?? figures[twin]?.name ?? scenario.handouts[twin - figures.length]?.title ?? '';
  return twin < 0 ? undefined : refuse('twice', say('scenario.same-name', { name }));
}

/** False, after saying why, when it cannot be kept. */
export async function save(game: GameRules, scenario: Scenario): Promise<boolean> {
  const { success, output, issues } = v.safeParse(scenarioSchema, scenario);
  const fault = !success
    ? refuse('invalid', decoded(issues[0].message) ?? say('field.invalid'))
    : isTooLarge(output)
      ? TOO_LARGE
      : clashIn(game, output);
  if (isRefusal(fault)) toast(format(fault.reason));
  if (fault || !success) return false;
  return keepScenario(output).then(
    () => true,
    () => {
      toast(t('It could not be saved on this phone. Check that there is room, and try again.'));
      return false;
    },
  );
}

export function preparedSecrets(
  game: GameRules,
  state: TableState,
  id: Id,
): (Pick<Secret, 'id' | 'kind' | 'of' | 'text'> & { scenario: Id })[] {
  const scenario = findScenario(id);
  return scenario ? secretsOf(game, state, scenario).map((secret) => ({ ...secret, scenario: id })) : [];
}
