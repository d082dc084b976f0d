import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import type { Story } from '../../table/story/story.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import type { MedalSize } from '../faces/Medal.tsx';
import { drawDie } from '../show/Die.tsx';
import { type Section, sectionsOf } from '../story/recap.ts';
import { closeCallOf } from './close-call.ts';
import { Entries } from './Entries.tsx';

const SIZES: Partial<Record<Section['name'], MedalSize>> = { epilogues: 'large', reveals: 'large', out: 'large' };

/** A recap that nobody has edited. */
export function Night({ story }: { story: Story }): VNode {
  const { state, game } = useTable();
  return (
    <>
      {sectionsOf(state, game.rules, story).map(({ name, title, entries }) => (
        <section key={name} class="night-part" data-part={name}>
          <h3 class="eyebrow">{title}</h3> <Entries entries={entries} session={story.stage} size={SIZES[name]} />
          {(name === 'roll' || name === 'auction') && <CloseCall story={story} id={entries[0]?.id ?? ''} />}
        </section>
      ))}
    </>
  );
}

function CloseCall({ story, id }: { story: Story; id: Id }): VNode {
  const { state, game } = useTable();
  return (
    <ul class="close-call">
      {closeCallOf(state, game.rules, story, id).map(({ character, name, dice, bid, won }) => (
        <li key={character} class={won ? 'won' : undefined}>
          <Face of={character} size="small" />
          <span class="spoken">
            {t('{name}: {dice}', { name, dice: bid || dice.map(({ face }) => face).join(', ') })}
          </span>
          <span class="grow" aria-hidden="true">
            {bid || dice.map(({ face, fate }) => drawDie(face, fate))}
          </span>
        </li>
      ))}
    </ul>
  );
}
