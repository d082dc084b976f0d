export const CONDITIONS = ['loses', 'suffers', 'accepts', 'harmed'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const REPLIES = ['accept', 'harm'] as const;
export type Reply = (typeof REPLIES)[number];

export interface Loser {
  named: boolean;
  suggestions: readonly { successes: number; reply: Reply | null }[];
}

const MEETS: Record<Condition, (loser: Loser) => boolean> = {
  loses: () => true,
  suffers: (loser) => risked(loser) > 0,
  accepts: ({ suggestions }) => suggestions.some(({ reply }) => reply === 'accept'),
  harmed: ({ suggestions }) => suggestions.some(({ reply, successes }) => reply === 'harm' && successes > 0),
};

const risked = ({ suggestions }: Loser): number => suggestions.reduce((sum, { successes }) => sum + successes, 0);

/** Who goes on the List: whoever risked more harm first, and otherwise in the order of joining, as given. */
export const listing = <T extends Loser>(condition: Condition, losers: readonly T[]): T[] =>
  losers.filter((loser) => loser.named && MEETS[condition](loser)).sort((a, b) => risked(b) - risked(a));
