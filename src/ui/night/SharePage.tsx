import type { VNode } from 'preact';
import type { Session } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useDrawn } from '../card/use-drawn.ts';
import { sessionTitle } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { Screen } from '../kit/Screen.tsx';
import { saveFile } from '../kit/save-file.ts';
import { shareText } from '../kit/share-text.ts';
import { usePublish } from '../publish/use-publish.tsx';
import { drawNight } from './draw-night.ts';
import { galleryOf } from './gallery.ts';
import { nightText, type Poster, posterOf } from './poster.ts';
import '../card/card.css';

/** A session as one picture, and the ways to pass it on. */
export function SharePage({ session }: { session: Session }): VNode {
  const { table, state, game } = useTable();
  const { namesPlayers, toggle, publish, sheet } = usePublish();
  const sharing = { state, game: game.rules, session, namesPlayers, now: Date.now() };
  const shown = posterOf(sharing, String);
  const draw = async (poster: Poster): Promise<Blob | null> =>
    drawNight(poster, await galleryOf(poster, sharing, table.pictures));
  const key = JSON.stringify(shown);
  const drawn = useDrawn(() => draw(shown), [key, outlines.value, state.pictures, table.pictures.arrivals.value]);

  const send = (way: 'save' | 'share'): void =>
    publish(
      (edit) => posterOf(sharing, edit),
      async (poster) => {
        // A share sheet must open soon after the tap.
        const blob = JSON.stringify(poster) === drawn?.key ? drawn.blob : await draw(poster);
        if (blob) await saveFile(`${poster.title} ${session.number}`, 'png', blob, 'image/png', way);
      },
    );
  const sendText = (): void =>
    publish(
      (edit) => nightText(sharing, edit),
      ({ title, text }) => shareText(title, text),
    );
  const dock = (
    <div class="pair">
      <Button onClick={sendText}>{t('As text')}</Button>
      <Button onClick={() => send('save')}>{t('Save')}</Button>
      <Button look="primary" onClick={() => send('share')}>
        {t('Share')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('Share the night')} subtitle={sessionTitle(session)} back dock={dock}>
      {toggle}
      <div class="keepsake">{drawn && <img src={drawn.url} alt={t('The recap, as a picture')} />}</div>
      {sheet}
    </Screen>
  );
}
