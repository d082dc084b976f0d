import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import type { Rolldown } from 'vite';
import { syntaxOf, walk } from './words/calls.ts';

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

export interface Layer {
  name: string;
  /** Which lazily imported modules start this chunk. What they import comes along, unless an earlier layer has it. */
  roots: RegExp;
  /** What it leaves to later layers, though its roots need it. */
  leaves?: RegExp;
  /** Whether the modules that are loaded as extras count among its roots. */
  withExtras?: boolean;
}

function closure(graph: Graph, roots: string[], edges: (info: Rolldown.ModuleInfo) => string[]): Set<string> {
  const found = new Set(roots);
  for (const id of found) {
    const info = graph.getModuleInfo(id);
    for (const next of info ? edges(info) : []) found.add(next);
  }
  return found;
}

/** The modules that this one imports in a call that ends with `'extras'`, as `loader` and `lazy` take it. */
function extrasOf(id: string): string[] {
  const file = id.replace(/\?.*/, '');
  const source = /\/src\/.*\.tsx?$/.test(file) && !file.includes('node_modules') ? readFileSync(file, 'utf8') : '';
  const found: string[] = [];
  if (!source.includes("'extras'")) return found;
  walk(syntaxOf(file, source), (node, above) => {
    const isExtra =
      node.type === 'ImportExpression' && above.some((call) => call.arguments?.at(-1)?.value === 'extras');
    if (isExtra) found.push(posix.join(posix.dirname(file), node.source.value));
  });
  return found;
}

function assign(graph: Graph, anyModule: string, layers: Layer[]): Map<string, string> {
  const everyEdge = (info: Rolldown.ModuleInfo): string[] => [
    ...info.importedIds,
    ...info.dynamicallyImportedIds,
    ...info.importers,
    ...info.dynamicImporters,
  ];
  const starts = [...closure(graph, [anyModule], everyEdge)].filter((id) => {
    const info = graph.getModuleInfo(id);
    return info?.isEntry || info?.dynamicImporters.length;
  });
  const extras = new Set(starts.flatMap((id) => graph.getModuleInfo(id)?.dynamicImporters ?? []).flatMap(extrasOf));
  const neededBy = ({ roots, withExtras }: Layer): Set<string> =>
    closure(
      graph,
      starts.filter((id) => roots.test(id) && (withExtras || !extras.has(id))),
      ({ importedIds }) => importedIds,
    );

  const chunkOf = new Map<string, string>();
  for (const layer of layers) {
    for (const id of neededBy(layer)) if (!chunkOf.has(id) && !layer.leaves?.test(id)) chunkOf.set(id, layer.name);
  }
  return chunkOf;
}

/**
 * Names each module's chunk. Left alone, the bundler makes over a hundred small ones, which gzip badly and load in
 * long chains. A layer imports only from earlier ones, so the chunks form no cycle.
 */
export function chunkByLayer(layers: Layer[]): (id: string, graph: Graph) => string | undefined {
  let chunkOf: Map<string, string> | undefined;
  return (id, graph) => {
    chunkOf ??= assign(graph, id, layers);
    return chunkOf.get(id);
  };
}
