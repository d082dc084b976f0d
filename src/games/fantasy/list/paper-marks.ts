// Word's bullets paste as letters from the private use area, or as an "o" and a tab.
const BULLET =
  /^(?:[-–—−*+>•·‣⁃∙§■-◿★☆❖➔-➿→☐⬜\p{Co}]|\[ ?\]|o(?=\t)|\(?#?\d+(?:[.):]+(?!\d)|(?=\s))|[a-z][.)](?=\s))\s*/u;
// "X the Unknown" is a name.
const CROSS =
  /^(?:[[(] ?[xX✓✔] ?[\])]|[×✗✘✕✖❌☒☑✓✔✅]\ufe0f?|x[.:)]?(?=[\s\d])|X(?:[:)]|(?=\d+[.)]|\s(?!the |of ))))\s*/u;
const CROSS_AFTER =
  /(?:(?<=[)\]])\s*[xX]|\s[-–—] [xX]|\s[×✗✘❌✓✔]|\s\[[xX]\]|[\s,–—-]+\(?[Cc]rossed(?: o(?:ff|ut))?\)?)$/u;

/** Takes bullets, numbers and crosses off the front, in whatever order they stand. */
export function unmarked(written: string): { text: string; crossed: boolean } {
  let crossed = false;
  let text = written.replaceAll('**', '').trim();
  for (let marks = 0; marks < 4; marks++) {
    const cross = CROSS.exec(text);
    crossed ||= !!cross;
    text = text.slice((cross ?? BULLET.exec(text))?.[0].length ?? 0);
  }
  return { text: text.replace(CROSS_AFTER, ''), crossed: crossed || CROSS_AFTER.test(text) };
}
