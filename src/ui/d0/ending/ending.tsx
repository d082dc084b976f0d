import type { VNode } from 'preact';
import { openAuctions } from '../../../games/d0/auctions.ts';
import type { D0State } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { listed, t } from '../../../words/t.ts';
import type { GameEnding, StepProps } from '../../context/ending.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { questionsStep } from '../../playtest/questions-step.ts';
import { markText } from '../../story/sentences.ts';
import { useD0 } from '../use-d0.ts';

function marksText(state: D0State, character: Id): string {
  const marks = state.characters[character]?.marks.filter(({ mended }) => !mended) ?? [];
  return marks.length > 0
    ? t('Marked by {marks}', { marks: marks.map(({ text }) => t('“{text}”', { text: markText(text) })) })
    : t('Unmarked');
}

function OpenAuctions({ session }: StepProps): VNode {
  const { state, open } = useD0();
  return (
    <Panel>
      <Rows>
        {openAuctions(state, session.id, session.table).map(({ id, bids }) => (
          <Row
            key={id}
            title={listed(bids.map(({ character }) => nameOf(state, character))) || t('An auction')}
            detail={t('Not announced yet')}
            onClick={() => open('play')}
          />
        ))}
      </Rows>
    </Panel>
  );
}

function Changes({ character }: { character: Id }): VNode {
  const { state, open } = useD0();
  return (
    <Panel title={t('Changed by play')} quiet>
      <Rows>
        <Row
          icon="edit"
          title={t('Change a trait, or mend a mark')}
          detail={marksText(state, character)}
          onClick={() => open(`character/${character}`)}
        />
      </Rows>
    </Panel>
  );
}

function DueBack({ story }: StepProps): VNode {
  const { state } = useD0();
  const staying = story.cast.filter(({ character }) => !state.characters[character]?.retired);
  return (
    <Panel title={staying.length > 0 ? t('Due back') : t('Nobody is due back')} tone="brass" quiet>
      <Rows>
        {staying.map(({ character, name }) => (
          <Row key={character} face={<Face of={character} />} title={name} detail={marksText(state, character)} />
        ))}
      </Rows>
    </Panel>
  );
}

export const ending: GameEnding<D0State> = {
  Changes,
  steps: [
    {
      name: 'unfinished',
      place: 10,
      get title() {
        return t('Unfinished');
      },
      get lead() {
        return t('An auction that is still open when the session closes lapses, with nothing spent.');
      },
      Body: OpenAuctions,
      applies: (state, { id, table, ended }) => !ended && openAuctions(state, id, table).length > 0,
    },
    questionsStep(lazy(async () => (await import('../playtest/Playtest.tsx')).Questions, 'extras')),
    {
      name: 'due',
      place: 60,
      get title() {
        return t('Next time');
      },
      get lead() {
        return t('Everyone who has not retired comes back, with the marks that they carry.');
      },
      Body: DueBack,
    },
  ],
};
