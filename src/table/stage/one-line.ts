/** "Vesna: poisoner 5" is a name and the rest. With no colon, the name ends at the first comma. */
export function partLine(line: string): [name: string, rest: string] {
  const at = line.search(line.includes(':') ? ':' : /[,;]|$/);
  return [line.slice(0, at).trim(), line.slice(at + 1).trim()];
}
