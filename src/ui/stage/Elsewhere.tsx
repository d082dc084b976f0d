import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { place } from '../../table/stage/places.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import type { CastRow } from './model.ts';

const PAGE = 24;

interface Props {
  elsewhere: CastRow[];
  /** Folded away, since they pile up. */
  others?: CastRow[];
  still?: boolean;
}

/** Those who are not in the scene wait as small faces. A tap brings one on. */
export function Elsewhere({ elsewhere, others = [], still }: Props): VNode | null {
  const { state, act } = useTable();
  const [unfolded, setUnfolded] = useState(0);
  if (elsewhere.length + others.length === 0) return null;
  return (
    <section class="elsewhere chips" aria-label={t('Elsewhere')}>
      {elsewhere.length + unfolded > 0 && <h2 class="eyebrow">{t('Elsewhere')}</h2>}
      {[...elsewhere, ...others.toReversed().slice(0, unfolded)].map(({ id }) => {
        const name = nameOf(state, id);
        const face = (
          <>
            <Face of={id} size="small" />
            <bdi>{name}</bdi>
          </>
        );
        return still ? (
          <span key={id}>{face}</span>
        ) : (
          <button
            key={id}
            type="button"
            aria-label={t('Bring on {name}', { name })}
            onClick={() => act(place({ [id]: true }))}
          >
            {face}
          </button>
        );
      })}
      {others.length > unfolded && (
        <Button small look="quiet" icon="down" onClick={() => setUnfolded(2 * unfolded + PAGE)}>
          {t('Off stage ({n})', { n: others.length - unfolded })}
        </Button>
      )}
    </section>
  );
}
