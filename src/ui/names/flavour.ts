import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Flavour } from '../../oracle/names.ts';
import { language } from '../../words/t.ts';
import { preference } from '../kit/remembered.ts';

export const chosenFlavour: Signal<Flavour | null> = preference<Flavour | null>('name flavour', null);

export const flavour: ReadonlySignal<Flavour> = computed(
  () => chosenFlavour.value ?? (language.value === 'fi' ? 'Finnish' : 'Village'),
);
