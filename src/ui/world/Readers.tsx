import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Chips } from '../kit/choices.tsx';

/** Says who will be able to read something. With `onChange`, that can be chosen. */
export function Readers({
  isPrivate,
  onChange,
}: {
  isPrivate: boolean;
  onChange?(isPrivate: boolean): unknown;
}): VNode {
  const options = [
    ['private', t('Private', { context: 'note' })],
    ['public', t('Public', { context: 'note' })],
  ] as const;
  return (
    <>
      {onChange && (
        <div class="views">
          <Chips
            label={t('Who can read it')}
            hideLabel
            options={options}
            chosen={isPrivate ? 'private' : 'public'}
            onPick={(readers) => onChange(readers === 'private')}
          />
        </div>
      )}
      <p class="soft">
        {isPrivate
          ? t('On this phone only, and in its backup, until you reveal it.')
          : t('Public: everyone at the table can read it.')}
      </p>
    </>
  );
}
