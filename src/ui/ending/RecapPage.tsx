import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { endingOf, writeRecap } from '../../table/ending/ending.ts';
import { leads } from '../../table/guide.ts';
import type { Session } from '../../table/state.ts';
import { listed, t } from '../../words/t.ts';
import { seatName, sessionTitle } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { dayOf } from '../history/dates.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { shareText } from '../kit/share-text.ts';
import { tableName } from '../kit/table-name.ts';
import { Latest } from '../people/Latest.tsx';
import { recapOf } from '../story/recap.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { CloseSession, NoSuchSession } from './CloseSession.tsx';
import { RecapText } from './Previously.tsx';
import { RivalTexts } from './Writing.tsx';

/** "recap/<session>". While the session runs, it is also where the room is closed. */
export function RecapPage({ args: [id = ''] }: { args: string[] }): VNode | null {
  const { state, seat, open } = useTable();
  const story = useStageStory(id);
  const [isEditing, setEditing] = useState(false);
  const session = state.sessions[id];
  if (!session) return <NoSuchSession />;
  const text = recapOf(state, story);
  const title = sessionTitle(session);
  const closes = !session.ended && leads(state, session, seat);
  const dock = (
    <>
      <div class="pair">
        <Button icon="edit" onClick={() => setEditing(true)}>
          {t('Edit')}
        </Button>
        <Button
          look={session.ended && text ? 'primary' : undefined}
          barred={!text && t('There is nothing to share yet.')}
          onClick={() => shareText(`${tableName(state.name)}: ${title}`, text)}
        >
          {t('Share as text')}
        </Button>
      </div>
      {closes && (
        <CloseSession session={session} isBright>
          {t('Close the session')}
        </CloseSession>
      )}
    </>
  );
  return (
    <Screen title={t('The recap')} subtitle={`${title} · ${dayOf(session.started)}`} back dock={dock}>
      {!session.ended && <Lingering session={session} closes={closes} />}
      <RivalTexts held={endingOf(state, id).recap} write={(...edit) => writeRecap(id, ...edit)} />
      {text ? (
        <Panel tone="framed">
          <RecapText session={id} title={tableName(state.name)} text={text} cast={story.cast} />
        </Panel>
      ) : (
        <Empty icon="book" title={t('Nothing was written down')}>
          <p>{t('The cast, the conflicts and the epilogues are told here. Edit tells it in your own words.')}</p>
        </Empty>
      )}
      <Button look="quiet" onClick={() => open(`ending/${id}/epilogue`, 'replace')}>
        {t('Add an epilogue or a fact')}
      </Button>
      {isEditing && <Editor session={id} text={text} onClose={() => setEditing(false)} />}
    </Screen>
  );
}

/** Who is still on the steps. */
function Lingering({ session, closes }: { session: Session; closes: boolean }): VNode {
  const { state, undo, open } = useTable();
  const { begun, finished } = endingOf(state, session.id);
  const withPhone = Object.values(state.phones);
  const writing = session.present.filter((seat) => withPhone.includes(seat) && !finished.includes(seat));
  const names = listed(writing.map((seat) => seatName(state, seat)));
  return (
    <Panel tone="brass">
      <p role="status">
        {begun && (names ? t('Still writing: {names}.', { names }) : t('Everyone has finished.'))}{' '}
        {!closes && t('{name} will close the session.', { name: seatName(state, session.gm) })}
      </p>
      {closes && <Latest />}
      <div class="pair">
        {begun && (
          <Button small look="quiet" onClick={() => undo(begun, { done: () => open('play', 'replace') })}>
            {t('Play on instead')}
          </Button>
        )}
        {!closes && <CloseSession session={session}>{t('Close it myself')}</CloseSession>}
      </div>
    </Panel>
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
