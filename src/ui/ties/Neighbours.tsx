import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { deedsOf, type Tie, tiesOf } from '../../table/story/ties.ts';
import { type Page, pageLook } from '../../table/world/page.ts';
import type { World } from '../../table/world/world.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { PageFace, Part } from '../world/parts.tsx';
import { labelsOf } from './labels.ts';
import './ties.css';

/** Three above and three below is what a phone has room for. */
const MOST_DRAWN = 6;
const LABELS_DRAWN = 2;

interface Props {
  page: Page;
  world: World;
}

type Neighbour = [tie: Tie, other: Page];

function useNeighbours({ page, world }: Props): Neighbour[] {
  const { game } = useTable();
  return useMemo(
    () =>
      tiesOf(world.state, game.rules, page).flatMap((tie): Neighbour[] => {
        const other = world.byId.get(tie.to);
        return other ? [[tie, other]] : [];
      }),
    [page],
  );
}

/** A character's strongest ties, round its portrait. They are a list of buttons, and the lines only a picture. */
export function Neighbours({ children, ...props }: Props & { children: ComponentChildren }): VNode {
  const { state } = useTable();
  const drawn = useNeighbours(props).slice(0, MOST_DRAWN);
  if (drawn.length === 0) return <>{children}</>;
  const above = drawn.length <= 2 ? drawn.length : Math.ceil(drawn.length / 2);
  const rows = [drawn.slice(0, above), drawn.slice(above)];
  const lines = rows.flatMap((row, level) =>
    row.map(([tie, other], at) => {
      const [x, y] = [((at + 0.5) / row.length) * 100, level * 100];
      return (
        <path
          key={other.id}
          d={`M${x} ${y}Q${x} 50 50 50`}
          data-colour={pageLook(state, other).colour}
          data-deed={deedsOf(tie)[0]}
          stroke-width={Math.min(7, 1.5 + tie.weight / 4)}
        />
      );
    }),
  );
  const list = (row: Neighbour[] = []): VNode | false =>
    row.length > 0 && (
      <ul>
        {row.map((neighbour) => (
          <Tied key={neighbour[1].id} neighbour={neighbour} />
        ))}
      </ul>
    );
  return (
    <section class="neighbours" aria-label={t('Ties')}>
      {list(rows[0])}
      <div class="neighbours-middle">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines}
        </svg>
        {children}
      </div>
      {list(rows[1])}
    </section>
  );
}

function Tied({ neighbour: [tie, other] }: { neighbour: Neighbour }): VNode {
  const { open } = useTable();
  return (
    <li>
      <button type="button" onClick={() => open(`world/page/${other.id}`)}>
        <span class="tie-label">
          {labelsOf(tie).map((label, at) => (
            <span key={label} class={at < LABELS_DRAWN ? undefined : 'spoken'}>
              {label}{' '}
            </span>
          ))}
        </span>
        <PageFace page={other} />
        <bdi class="two-lines">{other.name}</bdi>
      </button>
    </li>
  );
}

/** Those that the drawing has no room for. */
export function MoreTies(props: Props): VNode {
  const { open } = useTable();
  return (
    <Part title={t('More ties')} items={useNeighbours(props).slice(MOST_DRAWN)} first={6} as="chips">
      {([tie, other]) => (
        <li key={other.id}>
          <button type="button" class="chip" onClick={() => open(`world/page/${other.id}`)}>
            <PageFace page={other} size="small" />
            <bdi>{other.name}</bdi> <span class="soft">{labelsOf(tie)[0]}</span>
          </button>
        </li>
      )}
    </Part>
  );
}
