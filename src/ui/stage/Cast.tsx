import type { ComponentChildren, VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { pronounsOf } from '../../table/care/pronouns.ts';
import { isGms } from '../../table/character/holders.ts';
import { t } from '../../words/t.ts';
import { nameOf, playerOf, traitsLine } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { useFirst } from '../kit/use-first.tsx';
import type { CastRow } from './model.ts';
import './stage.css';

interface Props {
  label: string;
  rows: CastRow[];
  /** Without it, the rows only show. */
  onTap?(row: CastRow): unknown;
  isPicked?(id: Id): boolean;
  /** Buttons at a row's end. */
  beside?(id: Id): ComponentChildren;
  under?(id: Id): ComponentChildren;
  /** A last row. */
  children?: ComponentChildren;
}

/** Everyone in the same way: who, how they stand, their traits, and then what the game adds. */
export function Cast({ label, rows, onTap, isPicked, beside, under, children }: Props): VNode | null {
  const { state, seat, session, game } = useTable();
  const [shown, more] = useFirst(label, rows, 30);
  if (rows.length === 0 && !children) return null;
  const row = (figure: CastRow): VNode => {
    const { id, words, standing } = figure;
    const sheet = state.characters[id];
    const text = (
      <>
        <Face of={id} />
        <span class="grow">
          <span class="figure-head">
            <span>
              <bdi class="row-name">{nameOf(state, id)}</bdi>{' '}
              <bdi class="soft">
                {pronounsOf(state, id) && `${pronounsOf(state, id)} · `}
                {isGms(state, session?.id, id)
                  ? game.runner
                  : sheet?.seat === seat && onTap
                    ? t('you')
                    : playerOf(state, id)}
              </bdi>
            </span>
            <span class="figure-standing"> {standing}</span>
          </span>{' '}
          <span class="figure-traits two-lines" dir="auto">
            {sheet && traitsLine(game.rules, sheet)}
          </span>{' '}
          {words && (
            <span class="figure-words two-lines" dir="auto">
              {words}
            </span>
          )}
        </span>
      </>
    );
    return (
      <li key={id}>
        <div class="line">
          {onTap ? (
            <button type="button" class="figure" aria-pressed={isPicked?.(id)} onClick={() => onTap(figure)}>
              {text}
            </button>
          ) : (
            <div class="figure">{text}</div>
          )}
          {beside?.(id)}
        </div>
        {under?.(id)}
      </li>
    );
  };
  return (
    <ul class="cast" aria-label={label}>
      {shown.map(row)}
      {(more || children) && <li>{more || children}</li>}
    </ul>
  );
}
