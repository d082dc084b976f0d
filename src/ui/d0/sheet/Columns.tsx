import type { VNode } from 'preact';
import { doublingsOf, inColumn, isAvailable } from '../../../games/d0/sheet.ts';
import type { Character, Trait } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { Empty, Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { columnName } from '../names.ts';
import { attributesText, returnText, termsText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';

/** A sheet's traits, under the columns that have any. */
export function Columns({ character, onEdit }: { character: Character; onEdit(trait: Id): void }): VNode {
  const { state } = useD0();
  const traits = traitsOf(character);
  if (traits.length === 0) {
    return (
      <Empty title={t('No traits yet')}>
        <p>{t('Add them one by one, or paste a list.')}</p>
      </Empty>
    );
  }

  const row = (trait: Trait): VNode => {
    const [name, { attributes }] = [traitName(character, trait.value.name), trait.value];
    const status = returnText(state, trait, character);
    return (
      <Row
        key={trait.id}
        title={<span class="trait-name">{trait.lost ? <s>{name}</s> : name}</span>}
        detail={attributesText(attributes)}
        faded={!isAvailable(trait)}
        onClick={() => onEdit(trait.id)}
      >
        <span class="trait-worth">
          <b>×{shortWorth(doublingsOf(trait))}</b> {status && <small>{status}</small>}
        </span>
      </Row>
    );
  };

  return (
    <>
      {state.columns.map((column) => {
        const held = inColumn(state, traits, column);
        return (
          held.length > 0 && (
            <section key={column.id} class="trait-column" aria-label={columnName(column)}>
              <div class="line">
                <h2 class="eyebrow grow" dir="auto">
                  {columnName(column)}
                </h2>
                <span class="soft">
                  {state.model !== 'direct' && `${t('rate {rate}', { rate: column.rate })} · `}
                  {termsText(state, column)}
                </span>
              </div>
              <Panel>
                <Rows>{held.map(row)}</Rows>
              </Panel>
            </section>
          )
        );
      })}
    </>
  );
}
