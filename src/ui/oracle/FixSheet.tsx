import type { VNode } from 'preact';
import type { Fix } from '../../oracle/import/fixes.ts';
import { t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';

interface Props {
  text: string;
  table: number;
  row: number;
  onFix(fix: Fix): void;
  onClose(): void;
}

/** The ways to put one misread row right. */
export function FixSheet({ text, table, row, onFix, onClose }: Props): VNode {
  const fixes: [Exclude<Fix['kind'], 'keep'>, string, boolean][] = [
    ['join', t('Join it to the row above'), row > 0],
    ['split', t('Start a new deck here'), row > 0],
    ['title', row > 0 ? t('It is the title of a new deck') : t('It is the title'), true],
    ['merge', t('Join this deck to the one before'), row === 0 && table > 0],
    ['drop', t('Leave it out'), true],
  ];
  const pick = (kind: (typeof fixes)[number][0]): void => {
    onFix({ kind, table, row });
    onClose();
  };
  return (
    <BottomSheet title={text.slice(0, 200) || t('(nothing)')} onClose={onClose}>
      {fixes.map(
        ([kind, label, offered]) =>
          offered && (
            <Button key={kind} onClick={() => pick(kind)}>
              {label}
            </Button>
          ),
      )}
    </BottomSheet>
  );
}
