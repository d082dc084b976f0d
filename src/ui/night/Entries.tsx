import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { dirOf, dotted } from '../../words/t.ts';
import { Face, useLook } from '../faces/Face.tsx';
import type { MedalSize } from '../faces/Medal.tsx';
import { PictureOf } from '../pictures/PictureOf.tsx';
import { type Entry, isQuoted } from '../story/recap.ts';
import { Linked } from '../world/Linked.tsx';
import './night.css';

interface Props {
  entries: readonly Entry[];
  /** For a whole recap, which has its pictures, and names that lead to their pages. */
  session?: Id;
  size?: MedalSize;
}

/** Lines of a recap, each beside its faces. */
export function Entries({ entries, ...rest }: Props): VNode {
  return (
    <ul class="entries">
      {entries.map((entry, at) => (
        <Line key={entry.id + at} entry={entry} {...rest} />
      ))}
    </ul>
  );
}

function Line({ entry, session, size }: Omit<Props, 'entries'> & { entry: Entry }): VNode {
  const { kind, faces, against = [], label, words, notes, pictured } = entry;
  const { colour } = useLook(faces[0] ?? '');
  const said = session ? <Linked id={session} session={session} text={words} /> : words;
  const isCrowd = faces.length + against.length > 1;
  const facesOf = (ids: Id[]): VNode[] => ids.map((id) => <Face key={id} of={id} size={isCrowd ? 'small' : size} />);
  return (
    <li data-kind={kind} data-colour={faces.length > 0 ? colour : undefined}>
      <span class="entry-faces">
        <span>{facesOf(faces)}</span>
        {against.length > 0 && <span class="beaten">{facesOf(against)}</span>}
      </span>
      <div class="grow">
        {label && (
          <p class="entry-label">
            <bdi dir={dirOf(label)}>{label}</bdi>
          </p>
        )}{' '}
        {words && (
          <p class="entry-words written" dir={dirOf(words)}>
            {isQuoted(entry) ? <q>{said}</q> : said}
          </p>
        )}{' '}
        {notes.length > 0 && <p class="soft">{dotted(...notes)}</p>}{' '}
        {session && pictured && <PictureOf id={pictured} name={words} />}
      </div>
    </li>
  );
}
