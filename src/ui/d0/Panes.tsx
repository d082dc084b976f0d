import type { VNode } from 'preact';
import { Face } from '../faces/Face.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { summaryOf } from './sheet/CastPage.tsx';
import { useD0 } from './use-d0.ts';

export function Panes({ page }: { page: string }): VNode | null {
  const { state, open } = useD0();
  if (page === 'cast') return null;
  const cast = Object.values(state.characters)
    .filter(({ retired }) => !retired)
    .sort((a, b) => +!a.seat - +!b.seat);
  return (
    <section aria-label="Cast">
      <h2 class="eyebrow">Cast</h2>
      {cast.length === 0 && <p class="soft">Characters show here as they are written.</p>}
      <Rows>
        {cast.map((character) => (
          <Row
            key={character.id}
            face={<Face of={character.id} />}
            title={character.name}
            detail={summaryOf(state, character)}
            onClick={() => open(`character/${character.id}`)}
          />
        ))}
      </Rows>
    </section>
  );
}
