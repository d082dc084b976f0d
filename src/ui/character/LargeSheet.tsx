import type { ComponentChildren, VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { traitsOf } from '../../table/character/record.ts';
import { t } from '../../words/t.ts';
import { attributeWords, nameOf, playerOf, traitName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { useScreenAwake } from '../sync/use-screen-awake.ts';
import './large-sheet.css';

interface Props {
  /** A character of either game. */
  of: Id;
  /** What only its game knows of a trait: its worth, if that is not dice, and why it cannot be used now. */
  standingOf?(trait: Id): { worth?: string; barred?: string | false };
  children?: ComponentChildren;
}

/** A sheet that can be read from across the table. Nothing on it can be tapped by mistake. */
export function LargeSheet({ of, standingOf, children }: Props): VNode {
  const { state, game } = useTable();
  const sheet = state.characters[of];
  return (
    <section class="large-sheet" aria-label={nameOf(state, of)}>
      <div class="line">
        <Face of={of} size="large" />
        <h2 class="grow" dir="auto">
          {nameOf(state, of)}
        </h2>
      </div>
      {sheet?.aim.value && (
        <p class="voice" dir="auto">
          {sheet.aim.value}
        </p>
      )}
      <ul class="rows" aria-label={t('Traits')}>
        {traitsOf(sheet).map(({ id, value }) => {
          const { dice, note } = game.rules.sheets.describe(value, attributeWords);
          const { worth = dice, barred } = standingOf?.(id) ?? {};
          return (
            <li key={id} class={barred ? 'row faded' : 'row'}>
              <span class="grow" dir="auto">
                {traitName(sheet, value.name)} <small>{barred || note}</small>
              </span>
              <b>{worth}</b>
            </li>
          );
        })}
      </ul>
      {children}
    </section>
  );
}

/** For holding up to a player who has no phone. */
export function ShownSheet({ onClose, ...sheet }: Props & { onClose(): void }): VNode {
  const { state } = useTable();
  useScreenAwake();
  return (
    <BottomSheet title={playerOf(state, sheet.of)} onClose={onClose}>
      <LargeSheet {...sheet} />
    </BottomSheet>
  );
}
