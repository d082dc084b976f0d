import { describe, expect, test } from 'vitest';
import { aimOf, pastActionsOf, redo, retell } from '../../src/log/history.ts';
import { tellerOf } from '../../src/log/telling.ts';
import { undo } from '../../src/log/undo.ts';
import { narrate } from '../../src/table/chronicle.ts';
import { editNote, writeNote } from '../../src/table/notes.ts';
import { addSeat, renameSeat } from '../../src/table/seats.ts';
import { endSession, markPresent, startSession } from '../../src/table/sessions.ts';
import { emptyTable } from '../../src/table/state.ts';
import { tableKinds } from '../../src/table/table.ts';
import { chaptersOf } from '../../src/ui/history/chapters.ts';
import { tableTellings } from '../../src/ui/history/table-tellings.ts';
import { asText, chronicleMarkdown, worldMarkdown } from '../../src/ui/world/markdown.ts';
import { meet, seatPhones } from '../support/phones.ts';

const rules = { initial: emptyTable, kinds: tableKinds };
const tell = tellerOf(tableTellings('GM'));
const seated = (...names) => seatPhones(rules, 'fantasy', names);
const note = (title, text = '', topic = 'place') => ({ topic, title, text, removed: false });
const chapters = (phone) => chaptersOf([...narrate(phone.log, tell)], phone.state);
const told = (phone) => chapters(phone).map(({ title, lines }) => [title, ...lines.map(({ text }) => text)]);

describe('the chronicle', () => {
  test('goes session by session, and leaves out what was undone', () => {
    const [aino, ben] = seated('Aino', 'Ben');
    const first = aino.act(startSession(aino.seat, [aino.seat, ben.seat]));
    aino.act(undo(aino.act(writeNote(note('A slip')))));
    aino.act(markPresent(first, ben.seat, false));
    aino.act(endSession(first));
    aino.act(writeNote(note('The ford')));
    aino.act(startSession(ben.seat, []));
    expect(told(aino)).toEqual([
      ['Before play', 'Aino joined the table.', 'Ben joined the table.'],
      [
        'Session 1',
        'The session began, with Aino as GM. Ben came to play.',
        'Ben left the session.',
        'The session ended.',
      ],
      ['Between sessions', 'Aino wrote the note “The ford”.'],
      ['Session 2', 'The session began, with Ben as GM.'],
    ]);
  });

  test('keeps two sessions at once apart', () => {
    const [aino, ben] = seated('Aino', 'Ben');
    aino.act(startSession(aino.seat, []));
    ben.act(startSession(ben.seat, []));
    ben.act(writeNote(note('East')));
    aino.act(writeNote(note('West')));
    meet(aino, ben);
    expect(told(ben).slice(1)).toEqual([
      ['Session 1', 'The session began, with Aino as GM.', 'Aino wrote the note “West”.'],
      ['Session 2', 'The session began, with Ben as GM.', 'Ben wrote the note “East”.'],
    ]);
  });
});

describe('the history', () => {
  test('knows an undo from a redo, and what each was aimed at', () => {
    const [aino] = seated('Aino');
    const written = aino.act(writeNote(note('The ford')));
    const undone = aino.act(undo(written));
    expect(pastActionsOf(aino.log).get(written).undone).toBe(true);
    const redone = aino.act(redo(written));
    const actions = pastActionsOf(aino.log);
    const action = actions.get(written);
    expect(action.undone).toBe(false);
    expect(aimOf(actions.get(undone), actions)).toEqual({ action, back: false });
    expect(aimOf(actions.get(redone), actions)).toEqual({ action, back: true });
  });

  test('redoes what two phones both undid', () => {
    const [aino, ben] = seated('Aino', 'Ben');
    const written = aino.act(writeNote(note('The ford')));
    meet(aino, ben);
    ben.act(editNote(written, note('The old ford'), [written]));
    for (const phone of [aino, ben]) phone.act(undo(written));
    meet(aino, ben);
    aino.act(redo(written));
    expect(aino.state.notes[written].value.title).toBe('The old ford');
  });

  test('refuses to redo an edit to something that is itself undone', () => {
    const [aino] = seated('Aino');
    const written = aino.act(writeNote(note('The ford')));
    const edit = aino.act(editNote(written, note('The old ford'), [written]));
    aino.act(undo(edit));
    aino.act(undo(written));
    expect(aino.refused(redo(edit))).toBe('cause-undone');
    aino.act(redo(written));
    expect(aino.refused(redo(edit))).toBeUndefined();
  });

  test('tells an undone event as the table stood then', () => {
    const [aino] = seated('Aino');
    const cleo = aino.act(addSeat('Cleo'));
    const started = aino.act(startSession(cleo, []));
    aino.act(undo(started));
    aino.act(renameSeat(cleo, 'Cleopatra'));
    expect([...retell(aino.log, tell, new Set([started]))]).toEqual([[started, 'The session began, with Cleo as GM.']]);
  });
});

describe('Markdown', () => {
  test.each([
    ['<img src=x> & *bold* `code`', '\\<img src=x\\> \\& \\*bold\\* \\`code\\`'],
    ['![a](b) | ~~c~~ \\', '!\\[a\\](b) \\| \\~\\~c\\~\\~ \\\\'],
    ['    # not a heading', '\\# not a heading'],
    ['- not a list', '\\- not a list'],
    ['1984. A year', '1984\\. A year'],
    ['https://a.example www.b.example c@d.example', 'https\\://a.example www\\.b.example c\\@d.example'],
    ['Plain words, it’s said: (some) 3.5 - fine!', 'Plain words, it’s said: (some) 3.5 - fine!'],
  ])('%s stays text', (typed, written) => expect(asText(typed)).toBe(written));

  test('the world goes by topic, without removed notes, and keeps line breaks', () => {
    const [aino] = seated('Aino');
    aino.act(writeNote(note('The ford', 'Deep.\r\nCold.\n\n\n> Wet.')));
    aino.act(writeNote(note('# Mori', '', 'person')));
    aino.act(writeNote({ ...note('Gone'), removed: true }));
    expect(worldMarkdown(aino.state)).toBe(
      '# The Salt Road: the world\n\n## People\n\n### \\# Mori\n\n## Places\n\n### The ford\n\nDeep.  \nCold.\n\n> Wet.\n',
    );
  });

  test('the chronicle is a list under each chapter', () => {
    const [aino] = seated('*Aino*');
    expect(chronicleMarkdown('Salt', chapters(aino), () => 'today')).toBe(
      '# Salt: the chronicle\n\n## Before play, today\n\n- \\*Aino\\* joined the table.\n',
    );
  });
});
