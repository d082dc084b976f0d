// Markup becomes plain words here. Safety does not rest on it: the screens only ever set text.
import { plainWords, withoutWikiLinks } from '../../table/markdown.ts';

const LATIN_1 =
  'nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute micro ' +
  'para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil ' +
  'Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave ' +
  'Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml ' +
  'igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml';
const OTHERS =
  `amp& lt< gt> quot" apos' ensp\u2002 emsp\u2003 thinsp\u2009 ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” minus− ` +
  'bull• euro€ oeligœ OEligŒ scaronš ScaronŠ zcaronž ZcaronŽ ccaronč CcaronČ spades♠ hearts♥ diams♦ clubs♣';
const NAMED = new Map([
  ...LATIN_1.split(' ').map((name, index) => [name, String.fromCharCode(160 + index)] as const),
  ...OTHERS.split(' ').map((pair) => [pair.slice(0, -1), pair.slice(-1)] as const),
])
  .set('nbsp', ' ')
  .set('shy', '');

function entity(written: string, name: string): string {
  const code = name.startsWith('#') ? Number(name.slice(1).replace(/^x/i, '0x')) : 0;
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : (NAMED.get(name) ?? written);
}

const BLOCK_TAGS = 'br|p|div|li|ul|ol|tr|td|th|table|tbody|thead|h[1-6]|hr|blockquote|section|dl|dt|dd|pre|center';
const INLINE_TAGS =
  'a|b|i|u|s|em|strong|span|font|small|big|sub|sup|code|tt|img|mark|del|ins|abbr|cite|nowiki|svg|iframe|html|body';
// Only real tags go: "<name>" in a row is somebody's placeholder.
const TAG = new RegExp(`</?(?:(${BLOCK_TAGS})|${INLINE_TAGS})(?:[\\s/][^<>]*)?>`, 'gi');

export const htmlToText = (html: string): string =>
  !/[<&]/.test(html)
    ? html
    : html
        .replace(/<(script|style)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)/gi, '')
        .replace(TAG, (_tag, block) => (block ? ' ' : ''))
        .replace(/&(#?\w{1,8});/g, entity);

export const wikiToText = (wiki: string): string =>
  htmlToText(
    withoutWikiLinks(wiki)
      .replace(/\[https?:\/\/[^\s[\]]*(?: ([^[\]]*))?\]/g, '$1')
      .replace(/'{5}|'{2,3}/g, ''),
  );

export const markdownToText = (markdown: string): string => htmlToText(plainWords(markdown));
