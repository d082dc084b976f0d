import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Character } from '../../../games/fantasy/state.ts';
import { versionsOf } from '../../../log/versions.ts';
import { writeOnSheet } from '../../../table/character/events.ts';
import type { Words } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { NameField } from '../../names/NameField.tsx';
import { useFantasy } from '../use-fantasy.ts';

export function PartSheet({ sheet, part, onClose }: { sheet: Character; part: Words; onClose(): void }): VNode {
  const { state, act } = useFantasy();
  const [replaces] = useState(() => versionsOf(sheet[part]));
  return (
    <TextSheet
      title={nameOf(state, sheet.id)}
      label={part === 'name' ? t('Name') : t('Strives for')}
      As={part === 'name' ? NameField : undefined}
      draft={`${part} ${sheet.id}`}
      initial={sheet[part].value}
      onSubmit={(text) => act(writeOnSheet(sheet.id, part, text, replaces))}
      onClose={onClose}
    />
  );
}
