import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeOnSheet } from '../../../games/fantasy/characters.ts';
import { harmOf } from '../../../games/fantasy/harm.ts';
import { isCrossed } from '../../../games/fantasy/list/entries.ts';
import { harmBars } from '../../../games/fantasy/rules/claiming.ts';
import { type Character, nameOf, traitsOf } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { versionsOf } from '../../../table/versions.ts';
import { count } from '../../../table/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { dotted, standingOf } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import { TraitSheet } from './TraitSheet.tsx';

/** A character's sheet. Tapping anything on it edits that. */
export function SheetCard({ sheet, children }: { sheet: Character; children?: ComponentChildren }): VNode {
  const at = useFantasy();
  const { state, session } = at;
  const [trait, setTrait] = useState<Id | 'new' | null>(null);
  const [part, setPart] = useState<'name' | 'strives' | null>(null);
  const { id, strives, retired, named } = sheet;
  const harm = harmOf(state, session?.id, id);
  const entries = state.list.filter((entry) => entry.character === id && !isCrossed(state, entry.id)).length;
  const rename = (
    <Button small look="quiet" icon="edit" label={`Rename ${nameOf(state, id)}`} onClick={() => setPart('name')} />
  );
  return (
    <Card title={nameOf(state, id)} aside={rename}>
      <p class="soft sheet-standing">
        {dotted(
          standingOf(at, id),
          entries > 0 && `${count(entries, 'entry', 'entries')} on the List`,
          !named && 'nameless',
          retired && 'retired',
        )}
      </p>
      <Rows label="Traits">
        {traitsOf(sheet).map(({ id, value: { name, value } }) => (
          <Row
            key={id}
            title={name}
            detail={harmBars(value, harm) && 'Too hurt to use'}
            faded={harmBars(value, harm)}
            onClick={() => setTrait(id)}
          >
            <span class="trait-value">{value}</span>
          </Row>
        ))}
        <Row
          title={strives.value || 'Nothing yet'}
          detail="What they strive for"
          faded={!strives.value}
          onClick={() => setPart('strives')}
        />
      </Rows>
      <div class="pair">
        <Button small look="quiet" icon="plus" onClick={() => setTrait('new')}>
          Add a trait
        </Button>
        {children}
      </div>
      {trait && (
        <TraitSheet
          character={id}
          trait={sheet.traits.find((held) => held.id === trait)}
          onClose={() => setTrait(null)}
        />
      )}
      {part && <PartSheet sheet={sheet} part={part} onClose={() => setPart(null)} />}
    </Card>
  );
}

function PartSheet({ sheet, part, onClose }: { sheet: Character; part: 'name' | 'strives'; onClose(): void }): VNode {
  const { state, act } = useFantasy();
  const [replaces] = useState(() => versionsOf(sheet[part]));
  return (
    <TextSheet
      title={nameOf(state, sheet.id)}
      label={part === 'name' ? 'Name' : 'Strives for'}
      draft={`${part} ${sheet.id}`}
      initial={sheet[part].value}
      onSubmit={(text) => act(writeOnSheet(sheet.id, part, text, replaces))}
      onClose={onClose}
    />
  );
}
