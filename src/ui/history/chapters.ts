import type { Id } from '../../log/ids.ts';
import type { Chapter, ChronicleLine } from '../../table/chronicle.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { sessionTitle } from '../context/names.ts';

/** A chapter for each session, and one for whatever happened before or between them. Oldest first. */
export function chaptersOf(lines: readonly ChronicleLine[], state: TableState): Chapter[] {
  const chapters: Chapter[] = [];
  const ofSession = new Map<Id, Chapter>();
  let between: Chapter | undefined;
  for (const { event, text, minor, session } of lines) {
    if (text === null || minor) continue;
    let chapter = session ? ofSession.get(session) : between;
    if (!chapter) {
      const played = state.sessions[session ?? ''];
      const title = played ? sessionTitle(played) : ofSession.size > 0 ? t('Between sessions') : t('Before play');
      chapter = { id: event.id, title, session, began: event.wall, lines: [] };
      chapters.push(chapter);
      if (session) ofSession.set(session, chapter);
      between = session ? undefined : chapter;
    }
    chapter.lines.push({ id: event.id, text });
  }
  return chapters;
}
