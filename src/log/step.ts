type Node = Record<PropertyKey, unknown>;

/** Exchanges a part of the state with what it was before. Calling it again exchanges them back. */
type Swap = () => void;

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

function swapOfKey(node: Node, key: PropertyKey): Swap {
  let [had, value] = [Object.hasOwn(node, key), node[key]];
  return () => {
    const [has, current] = [Object.hasOwn(node, key), node[key]];
    if (had) node[key] = value;
    else delete node[key];
    [had, value] = [has, current];
  };
}

/** For an array, and for an object that loses a key, which must come back in its place. */
function swapOfAll(node: Node): Swap {
  const copy = (): Node => (Array.isArray(node) ? node.slice() : { ...node }) as Node;
  let contents = copy();
  return () => {
    const current = copy();
    if (Array.isArray(node)) node.length = 0;
    else for (const key in node) delete node[key];
    Object.assign(node, contents);
    contents = current;
  };
}

/** One change to a plain JSON state, made in place and noted as it goes, so that taking it back costs no more. */
export class Step {
  readonly #swaps: Swap[] = [];

  /** `change` is handed a stand-in for the state, which it cannot tell from the real one. */
  static take<State extends object>(state: State, change: (state: State) => void): Step {
    const step = new Step();
    const standIns = new Map<Node, Node>();
    const originals = new Map<unknown, Node>();
    /** What the change has made itself. It goes with the step, and is handed back as it is, to keep its identity. */
    const made = new Set<Node>();
    const copied = new Set<Node>();

    const noteAll = (node: Node): void => {
      if (!copied.has(node)) step.#swaps.push(swapOfAll(node));
      copied.add(node);
    };
    const noteMade = (value: unknown): void => {
      if (!isNode(value) || originals.has(value) || made.has(value)) return;
      made.add(value);
      for (const inner of Object.values(value)) noteMade(inner);
    };
    const traps: ProxyHandler<Node> = {
      get: (node, key) => standIn(node[key]),
      set(node, key, value) {
        if (Array.isArray(node)) noteAll(node);
        else if (!copied.has(node)) step.#swaps.push(swapOfKey(node, key));
        noteMade(value);
        node[key] = originals.get(value) ?? value;
        return true;
      },
      deleteProperty(node, key) {
        if (Object.hasOwn(node, key)) noteAll(node);
        return delete node[key];
      },
    };
    const standIn = (value: unknown): unknown => {
      if (!isNode(value) || made.has(value)) return value;
      const proxy = standIns.get(value) ?? new Proxy(value, traps);
      standIns.set(value, proxy);
      originals.set(proxy, value);
      return proxy;
    };

    change(standIn(state) as State);
    // What it made may hold stand-ins, and more that it made later.
    for (const node of made) {
      for (const [key, inner] of Object.entries(node)) {
        if (originals.has(inner)) node[key] = originals.get(inner);
        else if (isNode(inner)) made.add(inner);
      }
    }
    return step;
  }

  /** Only the latest step can be taken back. */
  takeBack(): void {
    for (const swap of this.#swaps.toReversed()) swap();
  }

  /** Puts back the very objects that `takeBack` took. */
  retake(): void {
    for (const swap of this.#swaps) swap();
  }
}
