import type { ComponentType } from 'preact';
import type { Id } from '../../log/ids.ts';
import type { Session, TableState } from '../../table/state.ts';
import type { Story } from '../../table/story/story.ts';

export interface StepProps {
  session: Session;
  story: Story;
  /** The path after the step's name. */
  args: string[];
}

/** One screen of a session's ending. It saves what is typed by itself, so that any step can be left at any time. */
export interface EndingStep<State extends TableState = TableState> {
  /** In the path. */
  name: string;
  /** Steps are shown from the lowest. The shared ones are in ui/ending/steps.ts. */
  place: number;
  /** One word, for both its tab and its screen. */
  title: string;
  /** What to do here, in a sentence or two. */
  lead: string;
  Body: ComponentType<StepProps>;
  /** Left out when false. */
  applies?(state: State, session: Session, seat: Id | null): boolean;
}

/** What a game adds to the ending of a session. */
export interface GameEnding<State extends TableState = TableState> {
  steps: EndingStep<State>[];
  /** Under a character's epilogue: what play has changed, and a way to change more. */
  Changes: ComponentType<{ session: Id; character: Id }>;
}
