// Markup becomes plain words here. Safety does not rest on it: the screens only ever set text.

const NAMED = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ensp: ' ',
    emsp: ' ',
    thinsp: ' ',
    shy: '',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    laquo: '«',
    raquo: '»',
    times: '×',
    minus: '−',
    deg: '°',
    bull: '•',
    middot: '·',
    frac12: '½',
    frac14: '¼',
    frac34: '¾',
    pound: '£',
    szlig: 'ß',
    aelig: 'æ',
    AElig: 'Æ',
    oelig: 'œ',
    oslash: 'ø',
    Oslash: 'Ø',
    eth: 'ð',
    thorn: 'þ',
    euro: '€',
  }),
);

const ACCENTS = new Map(
  Object.entries({
    grave: 0x300,
    acute: 0x301,
    circ: 0x302,
    tilde: 0x303,
    uml: 0x308,
    ring: 0x30a,
    caron: 0x30c,
    cedil: 0x327,
  }),
);

function entity(written: string, name: string): string {
  if (name.startsWith('#')) {
    const code = Number(name.slice(1).replace(/^x/i, '0x'));
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : written;
  }
  const accent = ACCENTS.get(name.slice(1));
  return NAMED.get(name) ?? (accent ? name.charAt(0) + String.fromCodePoint(accent) : written);
}

const BLOCK_TAGS = 'br|p|div|li|ul|ol|tr|td|th|table|tbody|thead|h[1-6]|hr|blockquote|section|dl|dt|dd|pre|center';
const INLINE_TAGS =
  'a|b|i|u|s|em|strong|span|font|small|big|sub|sup|code|tt|img|mark|del|ins|abbr|cite|nowiki|svg|iframe|html|body';
// Only real tags go: "<name>" in a row is somebody's placeholder.
const TAG = new RegExp(`</?(?:(${BLOCK_TAGS})|${INLINE_TAGS})(?:[\\s/][^<>]*)?>`, 'gi');

export const htmlToText = (html: string): string =>
  html
    .replace(/<(script|style)\b[\s\S]*?(?:<\/\1>|$)|<!--[\s\S]*?(?:-->|$)/gi, '')
    .replace(TAG, (_tag, block) => (block ? ' ' : ''))
    .replace(/&(#?\w{1,8});/g, entity);

/** `[[Page|words]]` shows its words. Categories and pictures show nothing. */
const wikiLinksToText = (text: string): string =>
  text.replace(/\[\[([^[\]]*)\]\]/g, (_link, inside: string) =>
    /^(category|file|image):/i.test(inside) ? '' : inside.slice(inside.lastIndexOf('|') + 1),
  );

export const wikiToText = (wiki: string): string =>
  htmlToText(
    wikiLinksToText(wiki)
      .replace(/\[https?:\/\/[^\s[\]]*(?: ([^[\]]*))?\]/g, '$1')
      .replace(/'{5}|'{2,3}/g, ''),
  );

const EMPHASIS =
  /(?<![\\*\d])(\*{1,3})(?=[^\s*])([^*]*[^\s*\\])\1|(?<![\p{L}\d\\_])(_{1,3})(?=[^\s_])([^_]*[^\s_\\])\3(?![\p{L}\d])/gu;

export const markdownToText = (markdown: string): string =>
  htmlToText(
    wikiLinksToText(markdown)
      .replace(/!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\)){0,500}\)/g, '$1')
      .replace(/`([^`]+)`/g, '$1')
      .replace(EMPHASIS, '$2$4')
      .replace(EMPHASIS, '$2$4'),
  ).replace(/\\([\\`*_{}[\]()#+.!|<>~-])/g, '$1');
