import { Timer } from '../timer.ts';
import { RESERVE } from './choice.ts';
import { jitter, type RelayContext } from './context.ts';
import type { Letter, Mailbox } from './mailbox.ts';
import { Author } from './nostr.ts';
import { BLANK } from './publisher.ts';

/** A shorter letter is not worth an event. */
const LONG_BYTES = 1500;
const GAP_MS = 2000;
const RATIONED_GAP_MS = 60_000;

/** Blanks long letters that the backlog has overtaken, so that past guests do not add to every newcomer's download. */
export class LetterCleaner {
  readonly #context: RelayContext;
  readonly #next: Timer;
  readonly #tried = new WeakSet<Letter>();

  constructor(context: RelayContext) {
    this.#context = context;
    this.#next = new Timer(context.platform, () => this.#tidy());
  }

  review(): void {
    const found = this.#next.isSet ? undefined : this.#find();
    const gap = found?.mailbox.relay.ration.mayRation ? RATIONED_GAP_MS : GAP_MS;
    if (found) this.#next.within(gap + jitter(this.#context.platform, gap));
  }

  stop(): void {
    this.#next.clear();
  }

  #find(): { mailbox: Mailbox; letter: Letter } | undefined {
    const { audience, presence, device } = this.#context;
    if (!audience.isElected) return undefined;
    const isAbout = (other: string): boolean =>
      other === device || presence.has(other) || audience.links.some((link) => link.device === other);
    for (const mailbox of audience.open.filter(({ relay }) => relay.isFree && relay.ration.leaves(RESERVE.spare)))
      for (const letter of mailbox.letters.values()) {
        if (letter.length < LONG_BYTES || letter.span.length === 0) continue;
        const view = audience.viewFrom(mailbox).map(({ backlog }) => backlog.edition.vector);
        const isOvertaken = view.some((vector) => letter.span.every(([writer, , to]) => to <= vector.get(writer)));
        if (isOvertaken && !isAbout(letter.device) && !this.#tried.has(letter)) return { mailbox, letter };
      }
    return undefined;
  }

  #tidy(): void {
    const found = this.#find();
    if (!found) return;
    const { mailbox, letter } = found;
    this.#tried.add(letter);
    const author = new Author(this.#context.table, letter.device);
    mailbox.relay.post({
      author,
      tags: [
        ['d', letter.name],
        ['t', author.topic],
      ],
      ...BLANK,
      isJustAfter: true,
      accepted: (event) => mailbox.take(event, 'kept'),
    });
  }
}
