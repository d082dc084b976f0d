// What stands under a scenario's headings: characters, cards, a scene's lines, and pictures.

import { type Message, say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { plainWords } from '../markdown.ts';
import type { Handout, Prepared, Scenario, Scene } from './scenario.ts';

interface Item {
  name: string;
  text: string;
}

const BULLET = /^(?:[-*+•]|\d+[.)])\s+/;
const RULE = /^\s*([-*_=] ?){3,}$/;
const IMAGE = /!\[\[([^[\]\n]*)\]\]|!\[([^[\]\n]*)\](?:\(([^()\n]*)\)|\[([^[\]\n]*)\])/g;
const DEFINITION = /^\[([^[\]\n]+)\]: *<?(data:\d+)>?.*$/gm;
/** Quoted lines and escapes are passed over. */
const COMMENT = /^[ \t]*>.*$|\\.|<!--([\s\S]*?)(?:-->|$(?![\s\S]))|%%([\s\S]*?)(?:%%|$(?![\s\S]))/gm;

/** The labels of lines that say something of their own. */
export const WITH = /^(?:with|who|present|cast|mukana|paikalla) ?: *(.*)/i;
const DETAIL =
  /^(?:(secret aim|salainen tavoite)|(secret(?: trait)?|salaisuus|salainen piirre)|(emblem|tunnus)|(renamed from)|traits|piirteet) ?: *(.+)/i;

export const isQuoted = (line: string): boolean => /^\s*>/.test(line);

/** Text that is all one quotation is taken as it stands, without the marks. That is how any text can be written. */
export function unquoted(text: string): string {
  const lines = text.trim().split('\n');
  if (lines.every(isQuoted)) return lines.map((line) => line.replace(/^\s*> ?/, '')).join('\n');
  return (RULE.test(lines.at(-1) ?? '') ? lines.slice(0, -1) : lines).join('\n').trim();
}

const wordsOf = (line: string): string => plainWords(line.trim().replace(BULLET, '')).trim();

export class Body {
  readonly notes: string[] = [];
  readonly remarks: Message[] = [];
  /** By the short address that stands for it in the text. */
  readonly #pictures = new Map<string, string>();
  readonly #defined = new Map<string, string>();

  /** Pictures are most of a file, and no lexer need see them. */
  withoutPictures(file: string): string {
    return file.replace(/data:image\/([\w+.-]+);base64,[\w+/=]+/g, (url, kind: string) => {
      const short = `data:${this.#pictures.size}`;
      this.#pictures.set(short, /^(jpeg|png|webp|gif)$/.test(kind) ? url : '');
      return short;
    });
  }

  /** Takes out the pictures' definitions, and comments, which were never meant to be shown. */
  withoutAsides(text: string): string {
    const shown = text.replace(DEFINITION, (_, label: string, short: string) => {
      this.#defined.set(plain(label), short);
      return '';
    });
    return shown.replace(COMMENT, (all, html?: string, obsidian?: string) => {
      const comment = html ?? obsidian;
      if (comment !== undefined) this.notes.push(comment.trim());
      return comment === undefined ? all : '';
    });
  }

  putAside(text: string, called = '', remark?: Message): void {
    const kept = text.trim();
    if (!kept || RULE.test(kept)) return;
    this.notes.push(kept);
    this.remarks.push(remark ?? say('scenario.unknown', { text: called || (kept.split('\n')[0] ?? '').slice(0, 60) }));
  }

  /** Each item of a list, with what is indented under it. With no bullets or headings, each line is an item. */
  listed(text: string, isBare = false, detail?: RegExp): Item[] {
    const lines = text.replace(/^\s*\n/, '').split('\n');
    const margin = /^\s*/.exec(lines.find((line) => BULLET.test(line.trimStart())) ?? lines[0] ?? '')?.[0].length ?? 0;
    const hasBullets = lines.some((line) => BULLET.test(line.slice(margin)) && !RULE.test(line));
    const items: Item[] = [];
    const loose: string[] = [];
    let item: Item | undefined;
    for (const line of lines.filter((one) => !RULE.test(one))) {
      const isOuter = line.slice(0, margin + 1).trim() !== '' || (!hasBullets && !item && line.trim() !== '');
      const begins = hasBullets ? BULLET.test(line.trimStart()) : isBare && !line.includes('|');
      const isDetail = detail?.test(wordsOf(line));
      if (isOuter && begins && !isDetail) {
        item = { name: line, text: '' };
        items.push(item);
      } else if (item && (!isOuter || isDetail)) item.text += `\n${line.trimStart()}`;
      else if (line.trim()) {
        item = undefined;
        loose.push(line);
      }
    }
    this.putAside(loose.join('\n'));
    return items.map(({ name, text }) => ({
      name: wordsOf(name.replace(IMAGE, '')),
      text: [...(name.match(IMAGE) ?? []), text].join('\n'),
    }));
  }

  cards(text: string): Scenario['draw'] {
    return this.listed(text, true).map(({ name, text: under }) => {
      const lines = under.split('\n').filter(Boolean);
      const wrapped = lines.filter((line) => !BULLET.test(line)).map(wordsOf);
      return { text: [name, ...wrapped].join(' '), characters: lines.filter((line) => BULLET.test(line)).map(wordsOf) };
    });
  }

  characters(text: string, headed: readonly Item[]): Prepared[] {
    return [...this.listed(text, headed.length === 0, DETAIL), ...headed].map(({ name, text: under }) => {
      const { rest, picture } = this.#pictured(name, under);
      const prepared: Prepared = { line: name, secrets: [], notes: '', ...picture };
      const notes = rest.split('\n').filter((line) => {
        const [, aim, trait, emblem, was, value] = (!isQuoted(line) && DETAIL.exec(wordsOf(line))) || [];
        if (!value) return line.replace(/^\s*[-*+]\s*$/, '') !== '';
        if (emblem) prepared.emblem = value;
        else if (was) prepared.was = value;
        else if (aim || trait) prepared.secrets.push({ kind: aim ? 'aim' : 'trait', text: value });
        else prepared.line += `${prepared.line.includes(':') ? ',' : ':'} ${value}`;
        return false;
      });
      return { ...prepared, notes: unquoted(notes.join('\n')) };
    });
  }

  scene(name: string, text: string): Scene {
    const { rest, picture } = this.#pictured(name, text);
    const who: string[] = [];
    const notes = rest.split('\n').filter((line) => {
      const [, names] = WITH.exec(wordsOf(line)) ?? [];
      if (names) who.push(names);
      return !names;
    });
    return { name, who, notes: unquoted(notes.join('\n')), ...picture };
  }

  handout(title: string, text: string): Handout {
    const { rest, picture } = this.#pictured(title, text);
    return { title, text: unquoted(rest), ...picture };
  }

  #pictured(name: string, text: string): { rest: string; picture: { picture?: string } } {
    const found: string[] = [];
    const take = (_: string, embedded?: string, alt = '', address?: string, label = ''): string => {
      const short = address?.match(/data:\d+/)?.[0] ?? this.#defined.get(plain(label || alt));
      const picture = this.#pictures.get(short ?? '');
      if (picture) found.push(picture);
      else this.remarks.push(say('scenario.picture', { name: embedded ?? ((!short && address) || alt || name) }));
      return '';
    };
    const rest = text.split('\n').map((line) => (isQuoted(line) ? line : line.replace(IMAGE, take)));
    if (found.length > 1) this.remarks.push(say('scenario.pictures', { name }));
    return { rest: rest.join('\n'), picture: found[0] ? { picture: found[0] } : {} };
  }
}
