import { castOf, storytellerOf } from '../../../games/d0/clock.ts';
import { usesPoints } from '../../../games/d0/models.ts';
import { isPartTaken, makeFromPart } from '../../../games/d0/on-stage.ts';
import { spentTraits, traitsOf } from '../../../games/d0/sheet.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t, translate } from '../../../words/t.ts';
import { type Figure, type Troupe, twistsOn } from '../../stage/troupe.ts';
import { Reserves } from '../CastRows.tsx';
import { markText } from '../names.ts';
import { outcomeText, pointsText } from '../phrases.ts';
import { useD0 } from '../use-d0.ts';

export function useTroupe(clock: Id): Troupe {
  const { state, seat } = useD0();
  const auctions = state.auctions.filter((auction) => auction.clock === clock && !auction.calledOff);
  const here = new Set(castOf(state, clock));
  const all = Object.values(state.characters).filter(({ retired }) => !retired);

  const figureOf = (character: Character): Figure => {
    const { id, marks, points, played } = character;
    const isGms = character.seat === null;
    const spent = spentTraits(character).map(({ value }) => value.name);
    const standing = (
      <>
        <Reserves character={character} />
        {spent.length > 0 && <span>{t('{n} spent', { n: spent.length })} </span>}
        {usesPoints(state.model) && <span>{pointsText(points)}</span>}
      </>
    );
    const borne = marks.flatMap(({ text, mended }) => (mended ? [] : markText(text)));
    const words = [...borne, ...(spent.length > 0 ? [t('spent: {traits}', { traits: spent })] : [])].join(' · ');
    const traits = traitsOf(character)
      .map(({ value }) => value.name)
      .join(', ');
    // Opponents of earlier sessions pile up.
    const isOn = here.has(character) && (!isGms || played === 0 || character.clock === clock);
    return { id, seat: character.seat, isGms, isOn, words, traits, standing };
  };

  const hasOwn = seat === storytellerOf(state, seat) || all.some((character) => character.seat === seat);
  return {
    stage: clock,
    figures: all.map(figureOf).sort((a, b) => +a.isGms - +b.isGms),
    settled: auctions.flatMap(({ id, outcome, weighed, bids }) => {
      if (!outcome) return [];
      const declared = bids.find(({ character }) => character === outcome.winner)?.declared;
      const won = outcomeText(state, outcome, 'past');
      const text = declared ? `${won} ${t('“{text}”', { text: declared })}` : won;
      return { id, time: weighed, text, face: outcome.winner, page: `play/${id}` };
    }),
    conflicts: auctions.map(({ bids }) => bids.map(({ character }) => character)).filter(({ length }) => length > 0),
    drawn: twistsOn(state, clock),
    isTaken: (part) => isPartTaken(state, part),
    bringOn: (part, suggested) =>
      makeFromPart(part, suggested, hasOwn ? null : seat, translate(part)) as ReturnType<Troupe['bringOn']>,
  };
}
