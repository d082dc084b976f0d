import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { pronounsOf } from '../../table/care/pronouns.ts';
import { isGms } from '../../table/character/holders.ts';
import { t } from '../../words/t.ts';
import { nameOf, playerOf, traitsLine } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import type { CastRow } from './model.ts';
import './stage.css';

interface Props {
  label: string;
  rows: CastRow[];
  /** Without it, the rows only show. */
  onTap?(figure: CastRow): unknown;
  isPicked?(id: Id): boolean;
  /** In place of a row's standing. */
  beside?(id: Id): ComponentChildren;
  under?(id: Id): ComponentChildren;
}

/** Those in today's story, with the others folded away under them. */
export function Cast({ label, rows, onTap, isPicked, beside, under }: Props): VNode | null {
  const { state, seat, session, game } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const isShown = ({ id, isOn }: CastRow): boolean => isOn || !!isPicked?.(id) || !!under?.(id);
  const off = rows.filter((figure) => !isShown(figure));
  const shown = [...rows.filter(({ isOn }) => isOn), ...rows.filter((it) => !it.isOn && (showsAll || isShown(it)))];
  if (shown.length === 0 && !(onTap && off.length > 0)) return null;
  const row = (figure: CastRow): VNode => {
    const { id, standing } = figure;
    const sheet = state.characters[id];
    const words = figure.words || (sheet && traitsLine(game.rules, sheet));
    const control = beside?.(id);
    const text = (
      <>
        <Face of={id} />
        <span class="grow">
          <bdi class="row-name">{nameOf(state, id)}</bdi>{' '}
          <bdi class="soft">
            {pronounsOf(state, id) && `${pronounsOf(state, id)} · `}
            {isGms(state, session?.id, id)
              ? game.runner
              : sheet?.seat === seat && onTap
                ? t('you')
                : playerOf(state, id)}
          </bdi>{' '}
          {words && (
            <span class="figure-words two-lines" dir="auto">
              {words}
            </span>
          )}
        </span>
        {!control && <span class="figure-standing"> {standing}</span>}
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
          {control}
        </div>
        {under?.(id)}
      </li>
    );
  };
  return (
    <ul class="cast" aria-label={label}>
      {shown.map(row)}
      {onTap && off.length > 0 && (
        <li>
          <Button small look="quiet" icon={showsAll ? 'up' : 'down'} onClick={() => setShowsAll(!showsAll)}>
            {t('Off stage ({n})', { n: off.length })}
          </Button>
        </li>
      )}
    </ul>
  );
}
