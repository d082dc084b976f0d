import type { Signal } from '@preact/signals';
import { useContext } from 'preact/hooks';
import type { Genre } from '../../oracle/decks/decks.ts';
import type { OracleState } from '../../oracle/events.ts';
import { genreOf } from '../../oracle/mix.ts';
import type { Flavour } from '../../oracle/names.ts';
import { language } from '../../words/t.ts';
import { TableContext } from '../context/use-table.ts';
import { preference } from '../kit/remembered.ts';

/** By genre, so that a taste in villagers does not follow anyone to the stars. */
export const chosenFlavours: Record<Genre, Signal<Flavour | null>> = {
  fantasy: preference<Flavour | null>('name flavour', null),
  stars: preference<Flavour | null>('name flavour, stars', null),
  today: preference<Flavour | null>('name flavour, today', null),
};

export const flavourFor = (genre: Genre): Flavour =>
  chosenFlavours[genre].value ??
  ({ fantasy: language.value === 'fi' ? 'Finnish' : 'Village', stars: 'Stars', today: 'Street' } as const)[genre];

/** Of the open table. */
export function useGenre(): Genre {
  const state = useContext(TableContext)?.table.state.peek() as OracleState | undefined;
  return (state && genreOf(state)) ?? 'fantasy';
}
