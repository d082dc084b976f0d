// A scenario from Markdown, as people write it. Whatever is not understood goes to the GM's notes, where it is private.

import { Lexer, Tokenizer } from 'marked';
import * as v from 'valibot';
import { type Refusal, refuse } from '../../log/gate.ts';
import { ID_PATTERN } from '../../log/ids.ts';
import { decoded, type Message, say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { plainWords } from '../markdown.ts';
import { pastedLines } from '../pasted.ts';
import { partLine } from '../stage/one-line.ts';
import { propertiesIn } from '../world/front-matter.ts';
import { FRONT_MATTER } from '../world/unmarked.ts';
import { Body, isQuoted, unquoted } from './read-body.ts';
import {
  blankScenario,
  FILE_FORMAT,
  idOf,
  isTooLarge,
  MOST_BYTES,
  MOST_LETTERS,
  MOST_LINES,
  type Scenario,
  scenarioSchema,
  TOO_LARGE,
} from './scenario.ts';

export interface Reading {
  scenario: Scenario;
  remarks: Message[];
}

/** By what its heading may be, in English or Finnish. */
const PARTS = {
  pitch: /^(pitch|blurb|esittely)$/,
  situation: /^(situation|opening|tilanne|alkutilanne)$/,
  draw: /^(draw|oracle|nosto|oraakkeli)$/,
  ready: /^(players?( characters)?|pcs|pre-?gens|ready[ -]made( characters)?|heroes|pelaajat|(pelaaja|valmis)hahmot)$/,
  others: /^((gm|st)s?( characters)?|npcs|opponents|villains|pj|tk|(pj|tk)n hahmot|sivuhahmot|vastustajat)$/,
  scenes: /^(scenes|kohtaukset)$/,
  handouts: /^(handouts?|pelaajamateriaalit?)$/,
  notes: /^(((gm|st)s? )?notes|muistiinpanot)$/,
};
type Part = keyof typeof PARTS;

const partNamed = (heading: string): Part | undefined =>
  (Object.keys(PARTS) as Part[]).find((part) => PARTS[part].test(plain(heading).replace(/^the |[’':]/g, '')));

/** "Scene 2: The wedding" needs no "Scenes" above it. */
const LONE = /^(?:(scene|kohtaus)|handout)(?: \d+)? ?[:.–—-] *(\S.*)/i;

const GAMES = new Map([
  ['persistent fantasy', 'fantasy'],
  ['fantasy', 'fantasy'],
  ['d0', 'd0'],
]);

interface Section {
  /** 0 for what comes before any heading. */
  depth: number;
  heading: string;
  /** The heading as it was written. */
  raw: string;
  text: string;
}

/** Lists and quotes stay lines, so the lexer never recurses, and only code hides a heading. */
const skip = (): undefined => undefined;

function sectionsIn(source: string): Section[] {
  const tokenizer = Object.assign(new Tokenizer(), {
    list: skip,
    blockquote: skip,
    def: skip,
    html: skip,
    table: skip,
  });
  let section: Section = { depth: 0, heading: '', raw: '', text: '' };
  const sections = [section];
  let [from, at] = [0, 0];
  for (const token of new Lexer({ tokenizer }).blockTokens(source, [])) {
    const raw = token.raw.trimEnd();
    const start = Math.max(at, source.indexOf(raw, at));
    at = start + (source.startsWith(raw, start) ? raw.length : 0);
    // A rule under a list or a paragraph makes no heading of it.
    if (token.type !== 'heading' || /^\s*[-*+>] |\n.*\n/.test(raw)) continue;
    section.text = source.slice(from, start);
    section = { depth: token.depth, heading: plainWords(token.text), raw, text: '' };
    sections.push(section);
    from = at;
  }
  section.text = source.slice(from);
  return sections;
}

/** Each section, with those that are deeper under it. */
function nested(sections: readonly Section[]): { head: Section; inner: Section[] }[] {
  const groups: { head: Section; inner: Section[] }[] = [];
  for (const section of sections) {
    const last = groups.at(-1);
    if (last && section.depth > last.head.depth) last.inner.push(section);
    else groups.push({ head: section, inner: [] });
  }
  return groups;
}

const written = (sections: readonly Section[]): string => sections.map(({ raw, text }) => raw + text).join('');

function readPart(scenario: Scenario, body: Body, part: Part, { text }: Section, inner: Section[]): void {
  const items = nested(inner).map(({ head, inner }) => ({ name: head.heading, text: head.text + written(inner) }));
  if (part === 'notes') body.notes.push(unquoted(text + written(inner)));
  else if (part === 'ready' || part === 'others') scenario[part].push(...body.characters(text, items));
  else if (part === 'scenes' || part === 'handouts') {
    for (const { name, text: under } of [...body.listed(text), ...items]) {
      if (part === 'scenes') scenario.scenes.push(body.scene(name, under));
      else scenario.handouts.push(body.handout(name, under));
    }
  } else {
    if (part === 'draw') scenario.draw.push(...body.cards(text));
    else scenario[part] = [scenario[part], unquoted(text)].filter(Boolean).join('\n\n');
    body.putAside(written(inner), inner[0]?.heading);
  }
}

/** False if no part of a scenario is among them. */
function readSections(scenario: Scenario, body: Body, sections: readonly Section[]): boolean {
  const isPart = ({ heading }: Section): boolean => !!partNamed(heading) || LONE.test(heading);
  for (const { head, inner } of nested(sections)) {
    const part = partNamed(head.heading);
    const [, isScene, name] = LONE.exec(head.heading) ?? [];
    if (part) readPart(scenario, body, part, head, inner);
    else if (name && isScene) scenario.scenes.push(body.scene(name, head.text + written(inner)));
    else if (name) scenario.handouts.push(body.handout(name, head.text + written(inner)));
    else {
      // "Act one" may hold scenes, but "Secrets > Situation" must not become what everyone reads.
      const parts = inner.some(
        (one) => isPart(one) && !/^(pitch|situation|draw|ready)$/.test(partNamed(one.heading) ?? ''),
      );
      const isOpened = parts || /^(characters|cast|hahmot)$/.test(plain(head.heading));
      body.putAside(isOpened ? head.text.trim() && written([head]) : written([head, ...inner]), head.heading);
      if (isOpened) readSections(scenario, body, inner);
    }
  }
  return sections.some(isPart);
}

/** A name is what gives a character or a handout its page. */
function dropTwins(scenario: Scenario, body: Body): void {
  const seen = new Set<string>();
  const isFirst = (kind: string, name: string, text: string): boolean => {
    const isNew = !seen.has(`${kind} ${plain(name)}`);
    seen.add(`${kind} ${plain(name)}`);
    if (!isNew) body.putAside(text, name, say('scenario.twice', { name }));
    return isNew;
  };
  for (const part of ['ready', 'others'] as const)
    scenario[part] = scenario[part].filter(({ line, secrets, notes }) =>
      isFirst('character', partLine(line)[0], [line, ...secrets.map(({ text }) => text), notes].join('\n')),
    );
  scenario.handouts = scenario.handouts.filter(({ title, text }) => isFirst('handout', title, `${title}\n${text}`));
}

export function readScenario(file: string): Reading | Refusal {
  if (file.length > MOST_BYTES) return TOO_LARGE;
  const body = new Body();
  const short = body.withoutPictures(file);
  const pasted = short.length > 3 * MOST_LETTERS ? null : pastedLines(short);
  if (!pasted || pasted.length > 1.5 * MOST_LINES) return TOO_LARGE;
  const whole = pasted.map((line) => (isQuoted(line) ? line : line.replaceAll('\u00a0', ' '))).join('\n');
  const [top = '', yaml = ''] = FRONT_MATTER.exec(whole) ?? [];
  const properties = propertiesIn(yaml);
  if (!properties) body.putAside(yaml, '', say('scenario.front-matter'));
  const known = (properties ?? []).flatMap(([key, value]) => (typeof value === 'string' ? [[plain(key), value]] : []));
  const { scenario: format, id = '', game = '', title = '' }: Record<string, string> = Object.fromEntries(known);
  if (Number(format) > FILE_FORMAT) return refuse('newer', say('scenario.newer'));

  const [before, ...sections] = sectionsIn(body.withoutAsides(whole.slice(top.length))) as [Section, ...Section[]];
  const [first] = sections;
  const isTitle = first && ((first.depth === 1 && format) || !(partNamed(first.heading) || LONE.test(first.heading)));
  const head = isTitle ? sections.shift() : undefined;
  const scenario = blankScenario('', GAMES.get(plain(game)) ?? '');
  if (game && !scenario.game) body.remarks.push(say('scenario.game', { game }));
  scenario.title = head?.heading ?? title;
  scenario.id = ID_PATTERN.test(id) ? id : idOf('scenario', scenario.title || whole);
  if (head) body.putAside(before.text);
  const lead = (head ?? before).text.trim();
  // Everyone reads the pitch, so it is no more than the first paragraph.
  const [pitch = '', ...rest] = lead.split(/\n\s*\n/);
  scenario.pitch = unquoted(pitch);
  body.putAside(rest.join('\n\n'));

  if (!readSections(scenario, body, sections) && !format && !scenario.game) return refuse('none', say('scenario.none'));
  dropTwins(scenario, body);
  const lines = [...scenario.ready, ...scenario.others].map(({ line }) => plain(line));
  for (const scene of scenario.scenes) {
    scene.who = scene.who.flatMap((names) =>
      lines.some((line) => line.startsWith(plain(names)))
        ? names
        : names
            .replace(/\.$/, '')
            .split(/[,;&]| and | ja /)
            .flatMap((name) => name.trim() || []),
    );
  }
  const checked = v.safeParse(scenarioSchema, { ...scenario, notes: body.notes.filter(Boolean).join('\n\n') });
  if (checked.success)
    return isTooLarge(checked.output) ? TOO_LARGE : { scenario: checked.output, remarks: body.remarks };
  const [{ input, message, path }] = checked.issues;
  const text = typeof input === 'string' && input ? `${input.slice(0, 40)}…` : String(path?.[0].key);
  return refuse('invalid', say('scenario.invalid', { text, reason: decoded(message) ?? say('field.invalid') }));
}
