import type { VNode } from 'preact';
import { bare } from '../../table/world/bare.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Field } from '../kit/Field.tsx';

/** Finds texts that hold every word of the query, whatever the case, accents and punctuation. */
export function finder(query: string): (text: string) => boolean {
  const words = bare(query)
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
  return (text) => {
    if (words.length === 0) return true;
    const within = bare(text);
    return words.every((word) => within.includes(word));
  };
}

export function Search({
  label,
  query,
  onInput,
}: {
  label: string;
  query: string;
  onInput(text: string): void;
}): VNode {
  return (
    <search class="line">
      <div class="grow">
        <Field label={label} hideLabel placeholder={label} value={query} onInput={onInput} />
      </div>
      {query && <Button small look="quiet" icon="close" label={t('Clear the search')} onClick={() => onInput('')} />}
    </search>
  );
}
