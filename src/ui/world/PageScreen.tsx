import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ID_PATTERN, type Id } from '../../log/ids.ts';
import { editNote } from '../../table/notes.ts';
import type { Note } from '../../table/state.ts';
import { type Page, pageLook } from '../../table/world/page.ts';
import type { World } from '../../table/world/world.ts';
import { dirOf, dotted, t } from '../../words/t.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Screen } from '../kit/Screen.tsx';
import { AddPicture, PictureOf } from '../pictures/PictureOf.tsx';
import { Neighbours } from '../ties/Neighbours.tsx';
import { billingOf } from './captions.ts';
import { Linked } from './Linked.tsx';
import { NoPage } from './NoPage.tsx';
import { PageFoot } from './PageFoot.tsx';
import { Prose } from './Prose.tsx';
import { WordsSheet } from './page-sheets.tsx';
import { PageFace } from './parts.tsx';
import { topicNames } from './topic-names.ts';
import { useWorld } from './use-world.ts';
import { WrongLink } from './WrongLink.tsx';

/** `from` is the passage whose link led here, and the name in it. */
export function PageScreen({ id: asked, from = [] }: { id: Id; from?: string[] }): VNode | null {
  const { state, open } = useTable();
  const world = useWorld();
  const [isWriting, setIsWriting] = useState(false);
  if (!world) return null;
  const id = ID_PATTERN.test(asked) ? (state.merged[asked] ?? asked) : '';
  const [page, note] = [world.byId.get(id), state.notes[id]];
  if (!page) return <NoPage id={id} world={world} removal={note && <Removal note={note} />} />;

  const { name, form, words, sessions } = page;
  const dock = (
    <div class="pair">
      {note ? (
        <Removal note={note} />
      ) : (
        state.characters[id] && <Button onClick={() => open(`character/${id}`)}>{t('Their sheet')}</Button>
      )}
      <Button look="primary" icon="edit" onClick={() => (note ? open(`note/${id}/edit`) : setIsWriting(true))}>
        {note || words ? t('Edit') : t('Describe them')}
      </Button>
    </div>
  );
  const where = note
    ? note.author && t('begun by {name}', { name: seatName(state, note.author) })
    : sessions.length > 0 && t('in {n, plural, one {# session} other {# sessions}}', { n: sessions.length });
  const subtitle = dotted(topicNames(page.topic).one, note && t('public'), where);
  return (
    <Screen title={form === 'jotting' ? t('Note', { context: 'noun' }) : name} subtitle={subtitle} back dock={dock}>
      <WrongLink page={page} world={world} from={from} />
      <Head page={page} world={world} />
      {!state.characters[id] && <PictureOf id={id} name={name} />}
      {words && <Prose id={id} text={words} world={world} />}
      <AddPicture id={id} />
      <PageFoot page={page} world={world} />
      {isWriting && <WordsSheet page={page} onClose={() => setIsWriting(false)} />}
    </Screen>
  );
}

function Head({ page, world }: { page: Page; world: World }): VNode {
  const { state } = useTable();
  const portrait = (
    <div class="halo">
      <PageFace page={page} size="portrait" />
    </div>
  );
  const { id, aim } = page;
  return (
    <div class="portrait" data-colour={pageLook(state, page).colour}>
      {page.form === 'character' ? (
        <Neighbours page={page} world={world}>
          {portrait}
        </Neighbours>
      ) : (
        portrait
      )}
      {aim && (
        <p class="voice" dir={dirOf(aim)}>
          <Linked id={id} on={id} text={aim} />
        </p>
      )}
      <p class="soft">{billingOf(page)}</p>
    </div>
  );
}

function Removal({ note: { id, value, version } }: { note: Note }): VNode {
  const { act } = useTable();
  const removed = !value.removed;
  const said = removed ? t('The note is removed.') : t('The note is back.');
  return (
    <Button onClick={() => act(editNote(id, { ...value, removed }, [version]), said)}>
      {removed ? t('Remove') : t('Restore')}
    </Button>
  );
}
