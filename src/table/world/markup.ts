// A page's words as a tree, which the screen, the book and the Markdown files each write out in their own way.
import { Lexer, type Token, Tokenizer, type Tokens } from 'marked';
import type { Id } from '../../log/ids.ts';
import { directionOf } from '../../log/text.ts';
import { isLiteral, MOST_MARKS, skip } from '../markdown.ts';
import { describe } from './front-matter.ts';
import type { Links, Passage, Piece } from './links.ts';
import { WIKI_LINK } from './unmarked.ts';

/** `tag` is HTML's, and never comes from what was typed. */
export interface Element {
  tag: string;
  children: Markup[];
  /** The number of a list's first item. */
  start?: number;
  /** Set on a block that holds right-to-left text. */
  dir?: 'ltr' | 'rtl';
}

export type Markup = Element | Piece;

const WIKI_LINK_FIRST = new RegExp(`^${WIKI_LINK.source}`);
/** The lexer's stack grows with each list or quote inside another. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){13}|^[ \t]{80,}[-+*>\d]/m;

/** HTML, indented lines and the definitions of links stay text, and a wiki link stays in one piece. */
function lexer(): Lexer {
  const tokenizer = Object.assign(new Tokenizer(), { html: skip, tag: skip, code: skip, def: skip, url: skip });
  const link = tokenizer.link.bind(tokenizer);
  const wikiLink = (source: string): Token | undefined => {
    const [raw] = WIKI_LINK_FIRST.exec(source) ?? [];
    return raw ? { type: 'wiki', raw } : link(source);
  };
  return new Lexer({ gfm: true, tokenizer: Object.assign(tokenizer, { link: wikiLink }) });
}

const isPlain = (markup?: Markup): markup is Piece => !!markup && !('tag' in markup || markup.page || markup.target);

function runTogether(pieces: Markup[]): Markup[] {
  const joined: Markup[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (isPlain(piece) && isPlain(last)) last.text += piece.text;
    else joined.push(piece);
  }
  return joined;
}

export const textOf = (markup: Markup): string =>
  'tag' in markup ? markup.children.map(textOf).join('') : markup.text;

const block = (tag: string, children: Markup[], start?: number): Element => ({
  ...{ tag, children, start },
  dir: directionOf(children.map(textOf).join(' ')),
});

/** Its largest heading gets the level `top`. Nothing in it leads out of the world, or is fetched. */
export function markupOf(passage: Passage, links: Links, top: number): Element[] {
  const linked = new Set<Id>();
  const reader = lexer();
  const split = (text: string): Piece[] => links.split({ ...passage, text }, linked);

  const inline = (tokens: Token[] = []): Markup[] =>
    runTogether(
      tokens.flatMap((token, at): Markup[] => {
        const { type, raw, text = '\n', href = '', tokens: inner } = token as Tokens.Generic;
        // "~5 to ~10" strikes nothing out.
        if (type === 'wiki' || isLiteral(token, tokens[at - 1]) || /^~[^~]/.test(raw)) return split(raw);
        if (type === 'em' || type === 'strong' || type === 'del') return [{ tag: type, children: inline(inner) }];
        if (type === 'codespan') return [{ tag: 'code', children: [{ text }] }];
        if (type === 'link') return raw.startsWith('<') ? [{ text: raw }] : [...inline(inner), { text: ` (${href})` }];
        return type === 'text' ? split(text) : [{ text: type === 'image' ? text || href.slice(0, 200) : text }];
      }),
    );
  const line = (tag: string, text: string): Element => {
    const marks = text.match(/[*_~`\\]|\](?=\()/g)?.length ?? 0;
    return block(tag, marks > MOST_MARKS ? split(text) : inline(reader.inlineTokens(text)));
  };
  const row = (tag: string, cells: Tokens.TableCell[]): Element => ({
    tag: 'tr',
    children: cells.map(({ text }) => line(tag, text)),
  });

  const { body } = describe(passage.text.replace(/\r\n?/g, '\n'));
  if (TOO_DEEP.test(body)) return [block('p', split(body))];
  // Obsidian's callouts are quotes.
  const tokens = reader.blockTokens(body.replace(/^(> ?)\[![\w-]+\][+-]? ?/gm, '$1'), []);
  const largest = tokens.reduce((least, token) => (token.type === 'heading' ? Math.min(least, token.depth) : least), 6);

  const blocks = (tokens: Token[]): Element[] =>
    tokens.flatMap((token): Element | [] => {
      const { type, text, depth, lang, tokens: inner = [] } = token as Tokens.Generic;
      if (type === 'heading') return line(`h${Math.min(top + Math.max(depth - largest, 0), 6)}`, text);
      if (type === 'blockquote') return block(type, blocks(inner));
      if (type === 'code') return { tag: 'pre', children: [{ text: text || (lang ?? '') }] };
      if (type === 'hr') return { tag: type, children: [] };
      if (type === 'table') {
        const { header, rows } = token as Tokens.Table;
        return block(type, [row('th', header), ...rows.map((cells) => row('td', cells))]);
      }
      if (type !== 'list') return text ? line('p', text) : [];
      const { ordered, start, items } = token as Tokens.List;
      const item = ({ tokens: own, task, checked }: Tokens.ListItem): Element => {
        const [first] = own.filter(({ type }) => type !== 'checkbox') as Tokens.Generic[];
        if (task && first) first.text = first.text.replace(/^(\[.\] )?/, checked ? '☑ ' : '☐ ');
        return { tag: 'li', children: blocks(own) };
      };
      return block(ordered ? 'ol' : 'ul', items.map(item), start === '' ? undefined : start);
    });
  return blocks(tokens);
}
