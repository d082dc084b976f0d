import type { VNode } from 'preact';
import { dueBack } from '../../../games/fantasy/list/due.ts';
import { linesOf, presentAt } from '../../../games/fantasy/list/entries.ts';
import { placesOf } from '../../../games/fantasy/rules/crossing.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { diceLabel } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';

/** A character's entries, and what the best of them is worth now. */
export function ListStanding({ character }: { character: Id }): VNode | null {
  const { state, session, open } = useFantasy();
  const lines = linesOf(state);
  const own = lines.flatMap((line, at) => (line.character === character && !line.crossed ? at : []));
  if (own.length === 0) return null;
  const place = placesOf(lines, presentAt(state, session?.id)).get(own[0] ?? -1);
  const isDue = dueBack(state, session?.id).some((at) => own.includes(at));
  return (
    <Panel>
      <Rows>
        <Row
          icon="scroll"
          title={t('{n, plural, one {# entry} other {# entries}} on the List', { n: own.length })}
          detail={isDue && t('Due back, if the same people come')}
          onClick={() => open('list')}
        >
          {place && <span class="trait-value">{diceLabel(state.listRules[place])}</span>}
        </Row>
      </Rows>
    </Panel>
  );
}
