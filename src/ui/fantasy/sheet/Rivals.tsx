import type { VNode } from 'preact';
import type { Character, FantasyState, TraitText } from '../../../games/fantasy/state.ts';
import { editTrait } from '../../../games/fantasy/traits.ts';
import type { Action } from '../../../log/gate.ts';
import { type Versioned, versionsOf } from '../../../log/versions.ts';
import { writeOnSheet } from '../../../table/character/events.ts';
import { WORDS } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useFantasy } from '../use-fantasy.ts';

const traitText = ({ name, value, removed }: TraitText): string =>
  removed ? t('{trait}, removed', { trait: name }) : `${name} ${value}`;

/** What lost to an edit from another phone, or to the other sheet of a merge. Picking either settles it. */
export function Rivals({ sheet }: { sheet: Character }): VNode | null {
  const { act } = useFantasy();
  const rowsOf = <T,>(
    held: Versioned<T>,
    show: (value: T) => string,
    write: (value: T) => Action<FantasyState>,
  ): VNode[] =>
    held.rivals.map(({ version, value }) => (
      <Row
        key={`${version} ${show(value)}`}
        title={show(value)}
        detail={t('The sheet has: {text}', { text: show(held.value) })}
      >
        <Button small look="quiet" onClick={() => act(write(held.value))}>
          {t('Let it go')}
        </Button>
        <Button small look="brass" onClick={() => act(write(value), t('Restored.'))}>
          {t('Restore')}
        </Button>
      </Row>
    ));
  const rows = [
    ...sheet.traits.flatMap((trait) =>
      rowsOf(trait, traitText, (value) => editTrait(sheet.id, trait.id, value, versionsOf(trait))),
    ),
    ...WORDS.flatMap((part) =>
      rowsOf(sheet[part], String, (text) => writeOnSheet(sheet.id, part, text, versionsOf(sheet[part]))),
    ),
  ];
  if (rows.length === 0) return null;
  return (
    <Panel title={t('Written two ways')} tone="brass">
      <Rows>{rows}</Rows>
    </Panel>
  );
}
