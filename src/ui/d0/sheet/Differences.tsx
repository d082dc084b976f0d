import type { VNode } from 'preact';
import { columnOf } from '../../../games/d0/options.ts';
import type { Character, TraitText } from '../../../games/d0/state.ts';
import { editTrait } from '../../../games/d0/traits.ts';
import { traitDoublings } from '../../../games/d0/value.ts';
import { versionsOf } from '../../../log/versions.ts';
import { writeOnSheet } from '../../../table/character/events.ts';
import { calledBy } from '../../../table/character/record.ts';
import { format, t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { columnName } from '../names.ts';
import { attributesText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';

function Choice({ title, detail, onKeep }: { title: string; detail?: string; onKeep(): unknown }): VNode {
  return (
    <Row title={title} detail={detail}>
      <Button
        small
        look="brass"
        label={t('Keep {version}', { version: detail ? `${title}, ${detail}` : title })}
        onClick={onKeep}
      >
        {t('Keep')}
      </Button>
    </Row>
  );
}

/** Whatever has more than one version, after a merge or edits made apart, until someone settles it. */
export function Differences({ character }: { character: Character }): VNode {
  const { id, name: naming, traits } = character;
  const { state, act } = useD0();
  const detailOf = ({ removed, column, attributes }: TraitText): string =>
    removed
      ? t('removed', { context: 'trait' })
      : [
          `×${shortWorth(traitDoublings(attributes.length))}`,
          columnName(columnOf(state, column)),
          attributesText(attributes),
        ]
          .filter(Boolean)
          .join(' · ');
  return (
    <>
      {naming.rivals.length > 0 && (
        <Panel title={t('Which name?')} tone="brass">
          <Rows>
            {[naming, ...naming.rivals].map(({ version, value }) => (
              <Choice
                key={version}
                title={format(calledBy(value))}
                onKeep={() =>
                  act(writeOnSheet(id, 'name', value), t('It is {name}.', { name: format(calledBy(value)) }))
                }
              />
            ))}
          </Rows>
        </Panel>
      )}
      {traits
        .filter(({ rivals }) => rivals.length > 0)
        .map((trait) => (
          <Panel
            key={trait.id}
            title={t('Which {name}?', { name: traitName(character, trait.value.name) })}
            tone="brass"
          >
            <Rows>
              {[trait, ...trait.rivals].map(({ version, value }) => (
                <Choice
                  key={version}
                  title={traitName(character, value.name)}
                  detail={detailOf(value)}
                  onKeep={() => act(editTrait(id, trait.id, value, versionsOf(trait)), t('That version is kept.'))}
                />
              ))}
            </Rows>
          </Panel>
        ))}
    </>
  );
}
