import type { VNode } from 'preact';
import { mendMark, recordConsequence } from '../../../games/d0/marks.ts';
import type { Character, D0State, Mark } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { WOUNDED } from '../../../table/story/moment.ts';
import { t } from '../../../words/t.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { markText } from '../../story/sentences.ts';
import { characterName, traitCalled } from '../names.ts';
import { useD0 } from '../use-d0.ts';

export const markDetail = (state: D0State, character: Id, { kind, trait, mended }: Mark): string =>
  [
    kind === 'sacrifice' ? t('sacrifice', { context: 'noun' }) : t('consequence'),
    trait && t('{trait} is lost', { trait: traitCalled(state, character, trait) }),
    mended && t('mended'),
  ]
    .filter(Boolean)
    .join(' · ');

export function Marks({ character: { id, marks } }: { character: Character }): VNode {
  const { state, act } = useD0();
  return (
    <Panel title={t('Wounds and sacrifices')}>
      <Rows>
        {marks.map((mark) => {
          const { mended } = mark;
          const text = markText(mark.text);
          const step = mended ? t('Put back') : t('Mend');
          return (
            <Row
              key={mark.id}
              title={mended ? <s>{text}</s> : text}
              detail={markDetail(state, id, mark)}
              faded={mended}
            >
              <Button small look="quiet" label={`${step}: ${text}`} onClick={() => act(mendMark(id, mark.id, !mended))}>
                {step}
              </Button>
            </Row>
          );
        })}
      </Rows>
    </Panel>
  );
}

export function ConsequenceSheet(props: { character: Character; auction?: Id; onClose(): void }): VNode {
  const { character, auction, onClose } = props;
  const { act } = useD0();
  const [typed, setTyped, done] = useDraft(`consequence ${character.id}`, '');
  const save = async (): Promise<void> => {
    if (!(await act(recordConsequence(character.id, typed.trim() || WOUNDED, auction), t('It is on the sheet.'))))
      return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('A consequence for {name}', { name: characterName(character) })} onClose={onClose}>
      <Form onSubmit={save}>
        <Field label={t('What stays on the sheet')} placeholder={markText(WOUNDED)} value={typed} onInput={setTyped} />
        <Button look="primary" submit>
          {typed.trim() ? t('Record it') : t('Record “{text}”', { text: markText(WOUNDED) })}
        </Button>
      </Form>
    </BottomSheet>
  );
}
