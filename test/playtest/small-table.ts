// Two short sessions, with what each conflict comes to worked out beside it from the rules.

import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { enterDie, rollTheRest } from '../../src/games/fantasy/conflict/dice.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { claim } from '../../src/games/fantasy/conflict/offers.ts';
import { keepOneConflict } from '../../src/games/fantasy/conflict/twins.ts';
import { setBonus } from '../../src/games/fantasy/house.ts';
import { enterDrawn } from '../../src/games/fantasy/opening/drawing.ts';
import { bringBack } from '../../src/games/fantasy/opening/returning.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { addTrait } from '../../src/games/fantasy/traits.ts';
import { undo } from '../../src/log/undo.ts';
import { answerQuestion } from '../../src/table/playtest/poll.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { rolling } from '../d0/support.ts';
import { close, roll, sheet, wish } from '../fantasy/support.ts';
import { meet, seatPhones } from '../support/phones.ts';

export function smallTable(seed = 1) {
  const phones = seatPhones(fantasy, 'fantasy', ['Aino', 'Ben', 'Cleo'], seed);
  const [gm, ben, cleo] = phones;
  const traits = [
    { name: 'big', value: 3 },
    { name: 'slow', value: 2 },
  ];
  const troll = gm.act(makeSheet({ name: 'Troll', traits }, gm.seat));
  const kid = sheet(ben, 'Kid', { street: 3, naive: 2, stone: 1 });
  const spirit = sheet(cleo, 'Spirit', { unseen: 2, mute: 4 });
  meet(...phones);
  const start = (...entries) => {
    const id = gm.act(
      startSession(
        gm.seat,
        phones.map(({ seat }) => seat),
      ),
    );
    for (const [row, characters] of entries.entries())
      gm.act(enterDrawn(id, { table: 'deck:omens', source: 'Omens', row, text: `Omen ${row}`, characters }));
    return id;
  };
  const open = (phone, session, ...pair) =>
    phone.act(
      openConflict(
        session,
        pair.map((character, side) => ({ character, side })),
      ),
    );

  // Three characters are wanted. The first four entries name two.
  const first = start(['a smith'], [], ['a smith', 'a crow'], [], ['a queen']);

  const bridge = open(gm, first, troll, kid);
  roll(gm, bridge, troll, wish(gm, troll, 'big'), [6, 4, 2]);
  roll(gm, bridge, kid, wish(gm, kid, 'street'), [5, 4, 1]); // 6 2 against 5 1: the troll leads
  roll(gm, bridge, kid, wish(gm, troll, 'slow'), [6, 3]); // 2 against 5 3 1: turned
  roll(gm, bridge, troll, wish(gm, kid, 'naive'), [1, 1]); // 2 1 against 5 3: the kid by 2
  meet(...phones);
  for (const phone of [gm, ben]) {
    close(phone, bridge);
    phone.act(answer(bridge, kid, troll, 'harm'));
  }
  meet(...phones);

  const quarrel = open(gm, first, spirit, kid);
  gm.act(rolling(rollTheRest(quarrel, gm.act(claim(quarrel, spirit, wish(gm, spirit, 'mute')))), 5, 5, 2, 1));
  roll(gm, quarrel, kid, wish(gm, kid, 'naive'), [3, 2]); // 5 5 1 against 3: the spirit by 2
  close(gm, quarrel);
  gm.act(undo(gm.act(answer(quarrel, spirit, kid, 'harm'))));
  gm.act(answer(quarrel, spirit, kid, 'accept'));
  gm.act(addTrait(spirit, 'came too late to claim', 3));
  meet(...phones);

  // Just the result, on two phones, and never answered: the troll by 3.
  const records = [gm, cleo].map((phone) => {
    const id = open(phone, first, troll, spirit);
    phone.act(recordResult(id, [{ character: troll, successes: 3 }]));
    return id;
  });
  meet(...phones);
  gm.act(keepOneConflict(...records));

  const mistake = open(gm, first, kid, spirit);
  gm.act(recordResult(mistake, [{ character: kid, successes: 1 }]));
  gm.act(undo(mistake));
  gm.act(endSession(first));

  gm.act(setBonus('good description', 1));
  const second = start(['a smith', 'a crow'], ['a queen', 'a fool']);
  gm.act(bringBack(second)); // The troll, which leaves the kid at the top.

  const rematch = open(gm, second, troll, kid);
  const slow = roll(gm, rematch, troll, wish(gm, troll, 'slow'), [3, 2]);
  roll(gm, rematch, kid, { from: 'nothing' }, [4]);
  for (const face of [6, 1]) gm.act(enterDie(rematch, slow, face)); // 6 3 2 1 against 4: the troll leads
  roll(gm, rematch, kid, { from: 'list', entry: gm.state.list[1].id }, [6, 5, 1]); // 3 2 against 5 4: turned
  roll(gm, rematch, troll, { from: 'bonus', name: 'good description' }, [6]); // turned: the troll by 1
  close(gm, rematch);
  gm.act(answer(rematch, troll, kid, 'harm'));
  meet(...phones);

  ben.act(answerQuestion(second, 0, 'again', 0));
  ben.act(answerQuestion(second, 0, 'again', 2));
  cleo.act(answerQuestion(second, 0, 'again', 1));
  cleo.act(answerQuestion(second, 0, 'dice', 0));
  meet(...phones);
  return { phones, gm, ben, troll, kid, spirit, first, second, open };
}
