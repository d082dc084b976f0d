import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { endingOf, writeRecap } from '../../table/ending/ending.ts';
import { dirOf, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { RivalTexts } from '../ending/Writing.tsx';
import { Face } from '../faces/Face.tsx';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { tableName } from '../kit/table-name.ts';
import { editedRecap, isSectionTitle, recapOf } from '../story/recap.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { Linked } from '../world/Linked.tsx';
import { Night } from './Night.tsx';
import { NextTime } from './StorySoFar.tsx';

interface Props {
  id: Id;
  isEditing: boolean;
  onEdited(): void;
}

/** A session's recap, and who will return. */
export function Recap({ id, isEditing, onEdited }: Props): VNode {
  const { state, game } = useTable();
  const story = useStageStory(id);
  // With no players' names: an edit starts from it, and would carry them into every file.
  const text = recapOf(state, game.rules, story, false);
  return (
    <>
      <RivalTexts held={endingOf(state, id).recap} write={(...edit) => writeRecap(id, ...edit)} />
      {text ? (
        <Panel tone="framed">
          <div class="recap-cast">
            {story.cast
              .filter(({ isUnnamed }) => !isUnnamed)
              .map(({ character }) => (
                <Face key={character} of={character} />
              ))}
          </div>
          <h2 class="centred">
            <bdi>{state.runs[id]?.title || tableName(state.name)}</bdi>
          </h2>
          <article class="recap" aria-label={t('The story')}>
            {editedRecap(state, id) ? <AsWritten session={id} text={text} /> : <Night story={story} />}
          </article>
        </Panel>
      ) : (
        <Empty icon="book" title={t('Nothing was written down')}>
          <p>{t('The cast, the conflicts and the epilogues are told here. Edit tells it in your own words.')}</p>
        </Empty>
      )}
      <NextTime story={story} />
      {isEditing && <Editor session={id} text={text} onClose={onEdited} />}
    </>
  );
}

function AsWritten({ session, text }: { session: Id; text: string }): VNode {
  return (
    <>
      {text.split('\n').map((line, at) =>
        isSectionTitle(line) ? (
          <h3 key={at} class="eyebrow">
            {line}
          </h3>
        ) : (
          <p key={at} class={line.startsWith('— ') ? 'centred voice' : 'written'} dir={dirOf(line)}>
            <Linked id={session} session={session} text={line} faces />
          </p>
        ),
      )}
    </>
  );
}

function Editor({ session, text, onClose }: { session: Id; text: string; onClose(): void }): VNode {
  const { state, act } = useTable();
  const { recap } = endingOf(state, session);
  const [draft, setDraft, done] = useDraft(`recap ${session}`, { text, replaces: recap ? [recap.version] : [] });
  const save = async (words: string): Promise<void> => {
    if (words !== text && !(await act(writeRecap(session, words, draft.replaces), t('The recap is saved.')))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('Edit the recap')} onClose={onClose}>
      <Form onSubmit={() => save(draft.text)}>
        <Field
          label={t('The recap')}
          hideLabel
          lines={12}
          hint={t('Once edited, it stays as you leave it: later epilogues are not added.')}
          value={draft.text}
          onInput={(typed) => setDraft({ ...draft, text: typed })}
        />
        <div class="pair">
          {recap?.value && <Button onClick={() => save('')}>{t('Tell it afresh')}</Button>}
          <Button look="primary" submit>
            {t('Save')}
          </Button>
        </div>
      </Form>
    </BottomSheet>
  );
}
