import type { ComponentType } from 'preact';
import type { Loader } from '../../app/release/loader.ts';
import type { Telling } from '../../log/telling.ts';
import type { GameRules } from '../../table/game.ts';
import type { Guide } from '../../table/guide.ts';
import type { TableState } from '../../table/state.ts';
import type { IconName } from '../kit/Icon.tsx';
import type { GameEnding } from './ending.ts';
import type { FlashesOf } from './flash.ts';
import type { Tours } from './tour.ts';

/** A screen. `args` are the parts of the path after its name. */
export type Page = ComponentType<{ args: string[] }>;

export interface Tab {
  page: string;
  label: string;
  icon: IconName;
}

/** The screens that shared ones lead to. */
type SharedPage = 'play' | 'me' | 'character' | 'welcome' | 'rules' | 'options' | 'playtest' | 'print' | 'display';

/** All that a game must supply. Whatever is not needed to show a table is lazy. */
export interface Game<State extends TableState = TableState> {
  rules: GameRules<State>;
  /** Its own tabs, at most three. World and Table follow them. */
  tabs: Tab[];
  /** By name. */
  pages: Record<SharedPage, Page> & Record<string, Page>;
  /** What a wide display shows beside every page. It leaves out what that page shows itself. */
  beside: ComponentType<{ page: string }>;
  /** Each person's next move, and where the table is. */
  guide: Guide<State>;
  /** For what a GM writes in one line: examples, and a trait as it was read. */
  oneLine: { character(): string; trait(): string; show(trait: never): string };
  /** What this game calls whoever runs it. */
  runner: string;
  /** A conflict or an auction is under way in this session, so nothing may be offered that would break it off. */
  isMidPlay(state: State, session: string | undefined, table: string): boolean;
  /** What to say when a session ends with something open in it. */
  leftOpen?(state: State, session: string): string | false;
  /** Its sentences for the chronicle and the history. */
  tellings: Loader<readonly Telling<State>[]>;
  /** Its steps of a session's ending. */
  ending: Loader<GameEnding<State>>;
  /** The moments that every screen shows as they happen. */
  flashes: Loader<FlashesOf<State>>;
  /** Mounted beside every page, for what the game does unasked. */
  watch?: ComponentType;
  /** Its game for one, and its worked example. */
  tour: Loader<Tours<State>>;
}
