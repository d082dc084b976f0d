import { parseSync } from 'rolldown/utils';

const MARKERS = ['t', 'rich', 'say', 'stored'] as const;

export interface Call {
  marker: (typeof MARKERS)[number];
  /** The English, or for `say` the code. Null if it is not written out. */
  text: string | null;
  context?: string;
  /** The arguments' names. Null if they are not written out. */
  names: string[] | null;
  isInFunction: boolean;
  line: number;
  /** Where the text stands in the source, and where the context does. */
  span: [number, number];
  contextSpan?: [number, number];
}

// biome-ignore lint/suspicious/noExplicitAny: every kind of syntax node passes through here
type Node = Record<string, any>;

export function walk(node: Node, visit: (node: Node, above: Node[]) => void, above: Node[] = []): void {
  if (node.type) visit(node, above);
  const path = node.type ? [...above, node] : above;
  for (const child of Object.values(node)) if (typeof child === 'object' && child) walk(child, visit, path);
}

export const syntaxOf = (file: string, source: string): Node => parseSync(file, source).program;

function textOf(node: Node | undefined): string | null {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0].value.cooked;
  return typeof node?.value === 'string' ? node.value : null;
}

/** Every call of `t`, `rich`, `say` and `stored` in a module that imports them. */
export function callsIn(file: string, source: string): Call[] {
  const imports = source.match(/import \{[^}]*\} from '[^']*\/(t|rich|message)\.ts'/g)?.join() ?? '';
  const markers: string[] = MARKERS.filter((marker) => new RegExp(`[ {]${marker}[, }]`).test(imports));
  if (markers.length === 0) return [];
  const calls: Call[] = [];
  walk(syntaxOf(file, source), (node, above) => {
    if (node.type !== 'CallExpression' || !markers.includes(node.callee.name)) return;
    const [first, second] = node.arguments;
    const given: Node[] | undefined = second ? second.properties : [];
    const context = given?.find(({ key }) => key?.name === 'context');
    calls.push({
      marker: node.callee.name,
      text: textOf(first),
      context: textOf(context?.value) ?? undefined,
      names: given?.every(({ key }) => key?.name)
        ? given
            .filter((arg) => arg !== context)
            .map(({ key }) => key.name)
            .sort()
        : null,
      isInFunction: above.some(({ type }) => type.includes('Function')),
      line: source.slice(0, node.start).split('\n').length,
      span: [first.start, first.end],
      contextSpan: context && [context.value.start, context.value.end],
    });
  });
  return calls;
}
