// A scenario as the Markdown that read.ts reads. Its pictures are at the end, out of the writer's way.

import { plainWords } from '../markdown.ts';
import { WITH } from './read-body.ts';
import { FILE_FORMAT, type Prepared, type Scenario, type Scene } from './scenario.ts';

const escaped = (line: string): string =>
  line
    .replace(/[\\*_~`[\]<#%|]/g, '\\$&')
    .replace(/^[-+>=]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

const quoted = (text: string, indent = ''): string =>
  text
    .split('\n')
    .map((line) => `${indent}>${line && ' '}${line}`)
    .join('\n');

/** A line that would be read as part of the scenario's own outline. */
const isOutline = (line: string): boolean =>
  /^\s*(#|>|```|~~~|[-=*_ ]+$)|!\[|<!--|%%|\]:|\u00a0/.test(line) ||
  WITH.test(plainWords(line.trim().replace(/^\S{1,4}\s+/, ''))) ||
  WITH.test(plainWords(line.trim()));

const prose = (text: string): string => (text.split('\n').some(isOutline) ? quoted(text) : text);

export function writeScenario(scenario: Scenario): string {
  const { id, game, title, pitch, situation, draw, ready, others, scenes, handouts, notes } = scenario;
  const pictures: string[] = [];
  const image = (url: string | undefined): string => {
    if (url && !pictures.includes(url)) pictures.push(url);
    return url ? `![][picture ${pictures.indexOf(url) + 1}]` : '';
  };
  const list = (head: string, details: readonly (string | undefined)[]): string =>
    [`- ${escaped(head)}`, ...details.flatMap((detail) => (detail ? `  - ${detail}` : []))].join('\n');
  const character = ({ line, secrets, emblem, was, picture, notes: own }: Prepared): string => {
    const hidden = secrets.map(({ kind, text }) => `${kind === 'aim' ? 'Secret aim' : 'Secret'}: ${escaped(text)}`);
    const details = list(line, [
      ...hidden,
      emblem && `Emblem: ${escaped(emblem)}`,
      was && `Renamed from: ${escaped(was)}`,
      image(picture),
    ]);
    return own ? `${details}\n${quoted(own, '  ')}` : details;
  };
  const scene = ({ name, who, picture, notes: own }: Scene): string[] => {
    const lines = who.some((one) => /[,;&]| and | ja |\.$/.test(one)) ? who : [who.join(', ')].filter(Boolean);
    return [`### ${escaped(name)}`, ...lines.map((line) => `With: ${escaped(line)}`), image(picture), prose(own)];
  };
  const part = (heading: string, ...blocks: string[]): string[] =>
    blocks.some(Boolean) ? [`## ${heading}`, ...blocks] : [];

  const named = game ? [`game: ${game === 'fantasy' ? 'Persistent Fantasy' : game}`] : [];
  const blocks = [
    ['---', `scenario: ${FILE_FORMAT}`, `id: "${id}"`, ...named, '---'].join('\n'),
    title && `# ${escaped(title)}`,
    /\n\s*\n/.test(pitch) ? quoted(pitch) : prose(pitch),
    ...part('Situation', prose(situation)),
    ...part('Draw', draw.map(({ text, characters }) => list(text, characters.map(escaped))).join('\n')),
    ...part('Players', ready.map(character).join('\n')),
    ...part('GM', others.map(character).join('\n')),
    ...part('Scenes', ...scenes.flatMap(scene)),
    ...part(
      'Handouts',
      ...handouts.flatMap((one) => [`### ${escaped(one.title)}`, image(one.picture), prose(one.text)]),
    ),
    ...part('Notes', prose(notes)),
  ];
  const definitions = pictures.map((url, at) => `[picture ${at + 1}]: ${url}`);
  return `${[...blocks, ...definitions].filter(Boolean).join('\n\n')}\n`;
}
