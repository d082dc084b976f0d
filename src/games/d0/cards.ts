// A card holds the name, traits and lasting marks. What is spent, and points, belong to a table's own clock.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import { type Versioned, versionsOf } from '../../log/versions.ts';
import {
  afterCard,
  type Cards,
  type CharacterCard,
  hereAlready,
  introduce,
  NOT_THIS_GAME,
  sheetHere,
  sheetReader,
} from '../../table/card/card.ts';
import { CharacterArrived } from './arrival.ts';
import { clockOf } from './clock.ts';
import * as own from './fields.ts';
import { markOf } from './marks.ts';
import { CharacterNamed } from './names.ts';
import { traitOf } from './sheet.ts';
import type { D0State, Trait } from './state.ts';
import { TraitEdited } from './traits.ts';

const SAYS = [null, 'how', 'why'] as const;
/** Of traits that are gone, which matter only where the character has been before. */
const LATEST = 3;

// A version is left out where it is the first.
const version = v.optional(field.effect);
const attributes = field.list(v.tuple([field.whole(0, 2), own.short]), own.LIMITS.attributes);
const traits = field.list(v.tuple([field.effect, field.name, own.column, attributes, version]));
const marks = field.list(v.tuple([field.effect, v.picklist(['consequence', 'sacrifice']), field.words]));
const sheetSchema = v.tuple([v.tuple([field.name, version]), traits, traits, marks]);

const sheetOn = sheetReader('d0', sheetSchema);

const replacedOn = ({ standing }: History, character: Id): Id[] =>
  standing.flatMap((event) => {
    if (TraitEdited.is(event) || CharacterNamed.is(event))
      return event.body.character === character ? event.body.replaces : [];
    if (!CharacterArrived.is(event) || event.body.character !== character) return [];
    return [event.body.name, ...event.body.traits].flatMap((part) => part?.saw ?? []);
  });

const welcome =
  (card: CharacterCard, seat: Id): Action<D0State> =>
  (state, actor, history) => {
    const read = sheetOn(card);
    if (!read) return NOT_THIS_GAME;
    const { id, seen } = card;
    const [[name, named = id], kept, gone, marked] = read;
    const here = sheetHere(state, card);
    const known = new Set([...replacedOn(history, here?.id ?? id), ...history.standing.map((event) => event.id)]);
    const isNews = (held: Versioned<unknown> | undefined, first: Id, version: Id): boolean =>
      !held || !(known.has(version) || [first, ...versionsOf(held)].includes(version));
    const traits = [...kept, ...(here ? gone : [])].flatMap(([trait, name, column, said, version = trait], at) => {
      const [held, removed] = [traitOf(here, trait), at >= kept.length];
      // A sacrifice makes no new version. One that was made here is this table's to mend.
      const isOurs = here?.marks.some((mark) => mark.trait === trait);
      const isLost = removed && !isOurs && held?.version === version && !held.value.removed;
      if (!(isNews(held, trait, version) || isLost) || (removed && !held)) return [];
      const value = {
        name,
        column,
        removed,
        attributes: said.map(([says, text]) => ({ says: SAYS[says] ?? null, text })),
      };
      return { trait, value, version, saw: isLost ? [version] : [trait, ...seen] };
    });
    const marks = marked.flatMap(([mark, kind, text]) => (markOf(here, mark) ? [] : { id: mark, kind, text }));
    const renamed = isNews(here?.naming, id, named) ? { value: name, version: named, saw: [id, ...seen] } : null;
    if (!renamed && traits.length + marks.length === 0) return hereAlready(name);
    const saw = { clock: clockOf(state, actor.seat, history.table) };
    const body = { character: id, isNew: !here, seat: here ? here.seat : seat, name: renamed, traits, marks, saw };
    const face = here ? [] : introduce(card);
    return [{ ...CharacterArrived.create(body), after: afterCard(card, actor) }, ...face];
  };

export const d0Cards: Cards<D0State> = {
  welcome,
  isPlayed: (state, card) => !!sheetHere(state, card),
  pack(from, id) {
    const sheet = from.state.characters[id];
    if (!sheet) return null;
    const edited = (first: Id, { version }: { version: Id }): Id[] => (version === first ? [] : [version]);
    const packed = (trait: Trait): unknown[] => {
      const { name, column, attributes } = trait.value;
      const said = attributes.map(({ says, text }) => [SAYS.indexOf(says), text]);
      return [trait.id, name, column, said, ...edited(trait.id, trait)];
    };
    const all = Object.values(sheet.traits);
    const gone = all.filter(({ lost, value }) => lost || value.removed);
    return {
      seen: replacedOn(from, id),
      sheet: [
        [sheet.name, ...edited(id, sheet.naming)],
        all.filter((trait) => !gone.includes(trait)).map(packed),
        gone.slice(-LATEST).map(packed),
        sheet.marks.filter(({ mended }) => !mended).map((mark) => [mark.id, mark.kind, mark.text]),
      ],
    };
  },
  likeness(card) {
    const read = sheetOn(card);
    if (!read) return null;
    const [[name], kept] = read;
    const traits = kept.map(([, name, , said]) => ({ name, note: said.flatMap(([, text]) => text || []).join(', ') }));
    return { name, aim: '', traits, entries: 0 };
  },
};
