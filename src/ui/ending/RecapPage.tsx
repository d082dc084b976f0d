import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { endingOf, writeRecap } from '../../table/ending/ending.ts';
import { leads } from '../../table/guide.ts';
import type { Session } from '../../table/state.ts';
import { listed, t } from '../../words/t.ts';
import { seatName, sessionTitle } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { dayOf } from '../history/dates.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Empty, Panel } from '../kit/Panel.tsx';
import { useDraft } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { nightViews } from '../night/night-views.ts';
import { Latest } from '../people/Latest.tsx';
import { editedRecap, isSectionTitle, recapOf } from '../story/recap.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { Linked } from '../world/Linked.tsx';
import { CloseSession, NoSuchSession } from './CloseSession.tsx';
import { RivalTexts } from './Writing.tsx';
import './ending.css';

const SharePage = lazy(async () => (await import('../night/SharePage.tsx')).SharePage, 'extras');

/** "recap/<session>", and "recap/<session>/share". While the session runs, it is also where the room is closed. */
export function RecapPage({ args: [id = '', part] }: { args: string[] }): VNode | null {
  const { state, game, seat, open } = useTable();
  const story = useStageStory(id);
  const [isEditing, setEditing] = useState(false);
  const session = state.sessions[id];
  if (!session) return <NoSuchSession />;
  if (part === 'share') return <SharePage session={session} />;
  const text = recapOf(state, game.rules, story);
  const views = nightViews.value;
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
          onClick={() => open(`recap/${id}/share`)}
        >
          {t('Share the night')}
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
    <Screen title={t('The recap')} subtitle={`${sessionTitle(session)} · ${dayOf(session.started)}`} back dock={dock}>
      {!session.ended && <Lingering session={session} closes={closes} />}
      <RivalTexts held={endingOf(state, id).recap} write={(...edit) => writeRecap(id, ...edit)} />
      {text ? (
        <Panel tone="framed">
          <div class="recap-cast">
            {story.cast.map(({ character }) => (
              <Face key={character} of={character} />
            ))}
          </div>
          <h2 class="centred">
            <bdi>{state.runs[id]?.title || tableName(state.name)}</bdi>
          </h2>
          <article class="recap" aria-label={t('The story')}>
            {views && !editedRecap(state, id) ? <views.Night story={story} /> : <AsWritten session={id} text={text} />}
          </article>
        </Panel>
      ) : (
        <Empty icon="book" title={t('Nothing was written down')}>
          <p>{t('The cast, the conflicts and the epilogues are told here. Edit tells it in your own words.')}</p>
        </Empty>
      )}
      {views && <views.NextTime story={story} />}
      <Button look="quiet" onClick={() => open(`ending/${id}/epilogue`, 'replace')}>
        {t('Add an epilogue or a fact')}
      </Button>
      {isEditing && <Editor session={id} text={text} onClose={() => setEditing(false)} />}
    </Screen>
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
          <p key={at} class={line.startsWith('— ') ? 'centred voice' : 'written'} dir="auto">
            <Linked id={session} session={session} text={line} faces />
          </p>
        ),
      )}
    </>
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
