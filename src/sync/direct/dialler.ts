import type { Id } from '../../log/ids.ts';
import type { Link } from '../link.ts';
import type { Platform } from '../platform.ts';
import type { Relays } from '../relay/relays.ts';
import { Timer } from '../timer.ts';
import type { Mesh } from './mesh.ts';

interface DiallerOwner {
  platform: Platform;
  page: Id;
  links: ReadonlySet<Link>;
  relays: Relays;
  mesh: Mesh;
  changed(): void;
}

/** How long a lower page gets to link a stranger, before this one tries. */
const TURN_MS = 8000;
const AGAIN_MS = 30_000;
/** An answer may have to wait for a rationed relay. */
const RATIONED_PATIENCE_MS = 30_000;

/**
 * Decides whom to call, and when. A call through a neighbour is free, and one through a relay costs it two events. So
 * only one phone calls a stranger there, and the other links are made over the first.
 */
export class Dialler {
  readonly #parts: DiallerOwner;
  /** Set for a page until it is this one's turn to call it. */
  readonly #turns = new Map<Id, Timer>();

  constructor(parts: DiallerOwner) {
    this.#parts = parts;
  }

  review(avoidsLinks: boolean): void {
    const { platform, links, relays, mesh, changed } = this.#parts;
    const strangers = new Set(
      relays.audience.outsiders.flatMap(({ page, hasWebRtc }) => (hasWebRtc && !avoidsLinks ? page : [])),
    );
    for (const [page, turn] of this.#turns) if (!strangers.has(page) && this.#turns.delete(page)) turn.clear();
    for (const page of strangers) {
      if (this.#turns.has(page)) continue;
      this.#turns.set(page, new Timer(platform, changed));
      this.#turns.get(page)?.within(TURN_MS);
    }
    mesh.review(new Set([...this.#introduced, ...strangers]), [...links]);
  }

  patience(page: Id): number | null {
    const { relays, mesh, page: own } = this.#parts;
    const { audience, signals } = relays;
    if (this.#introduced.includes(page)) return 0;
    const others = audience.outsiders.filter(({ hasWebRtc }) => hasWebRtc);
    const leadsToPage = others.some((other) => other.page < page && other.near.some(([near]) => near === page));
    const isFirst = audience.isElected && !leadsToPage && others.every((other) => own < other.page);
    const { mayRation } = audience;
    const isPressing = isFirst && !mesh.seemsApart && !others.some(({ seemsApart }) => seemsApart);
    const isTurn = isPressing || !this.#turns.get(page)?.isSet;
    if (!isTurn || !signals.hasRoom(isPressing) || (mayRation && !isPressing && mesh.isCalling)) return null;
    this.#turns.get(page)?.postpone(AGAIN_MS);
    return mayRation ? RATIONED_PATIENCE_MS : 0;
  }

  stop(): void {
    for (const turn of this.#turns.values()) turn.clear();
  }

  get #introduced(): Id[] {
    const { links } = this.#parts.relays.audience;
    return links.flatMap(({ said }) => said.linked ?? []);
  }
}
