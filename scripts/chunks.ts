import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.PluginContext, 'getModuleInfo'>;

export interface Layer {
  name: string;
  /** Which lazily imported modules start this chunk. What they import comes along, unless an earlier layer has it. */
  roots: RegExp;
  /** What it leaves to later layers, though its roots need it. */
  leaves?: RegExp;
}

function closure(graph: Graph, roots: string[], edges: (info: Rolldown.ModuleInfo) => string[]): Set<string> {
  const found = new Set(roots);
  for (const id of found) {
    const info = graph.getModuleInfo(id);
    for (const next of info ? edges(info) : []) found.add(next);
  }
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
  const neededBy = (roots: RegExp): Set<string> =>
    closure(
      graph,
      starts.filter((id) => roots.test(id)),
      ({ importedIds }) => importedIds,
    );

  const chunkOf = new Map<string, string>();
  for (const { name, roots, leaves } of layers) {
    for (const id of neededBy(roots)) if (!chunkOf.has(id) && !leaves?.test(id)) chunkOf.set(id, name);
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
