import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { adopt, displacedBy, heirsTo } from '../../../games/fantasy/heirs/offers.ts';
import { isCrossed } from '../../../games/fantasy/list/entries.ts';
import { type Choices, hasOne } from '../../../games/fantasy/opening/returning.ts';
import type { Entry } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import type { Session } from '../../../table/state.ts';
import { pagesOf } from '../../../table/world/pages.ts';
import { dotted, locale, t } from '../../../words/t.ts';
import { nameOf, playerOf, seatName, traitName, wording } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { linesOfStory } from '../../world/telling.ts';
import { whoPlays } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import './bequest.css';

/** Who a character is, for someone who has never met them. */
function Introduction({ character }: { character: Id }): VNode {
  const at = useFantasy();
  const { state, game } = at;
  const sheet = state.characters[character];
  const lines = useMemo(() => {
    const page = pagesOf(state, game.rules, wording).find(({ id }) => id === character);
    return page ? linesOfStory(page) : [];
  }, [character, locale()]);
  const entries = state.list.filter((entry) => entry.character === character && !isCrossed(state, entry.id));
  return (
    <>
      <div class="line">
        <Face of={character} size="large" />
        <div class="grow">
          <h2 dir="auto">{nameOf(state, character)}</h2>
          <p class="soft">
            {dotted(whoPlays(at, character), t('{n, plural, one {# entry} other {# entries}}', { n: entries.length }))}
          </p>
        </div>
      </div>
      {sheet?.aim.value && <p dir="auto">{t('Strives for “{aim}”', { aim: sheet.aim.value })}</p>}
      <div class="bequest-story" hidden={lines.length === 0}>
        {lines.map((line) => (
          <p key={line} class="voice" dir="auto">
            {line}
          </p>
        ))}
      </div>
      <p class="bequest-traits">
        {traitsOf(sheet).map(({ id, value }) => (
          <span key={id} dir="auto">
            {traitName(state.characters[character], value.name)} <b>{value.value}</b>
          </span>
        ))}
      </p>
    </>
  );
}

function useAdopting({ session, entry: { id, character }, choices }: Props): (heir: Id) => Promise<unknown> {
  const { state, act } = useFantasy();
  return (heir) => {
    const [player, name] = [seatName(state, heir), nameOf(state, character)];
    const displaced = displacedBy(state, session.id, heir, id, choices);
    const said = displaced
      ? t('{player} has adopted {name}, and {other} is back on the List.', {
          player,
          name,
          other: nameOf(state, displaced),
        })
      : t('{player} has adopted {name}.', { player, name });
    return act(adopt(session.id, heir, id, choices), said);
  };
}

interface Props {
  session: Session;
  entry: Entry;
  choices?: Choices;
}

/** A character left to the world, whom the List has reached. */
export function Bequest({ session, entry, choices, onOther }: Props & { onOther(): void }): VNode {
  const { state, seat } = useFantasy();
  const adoptFor = useAdopting({ session, entry, choices });
  const name = nameOf(state, entry.character);
  const displaced = displacedBy(state, session.id, null, entry.id, choices);
  return (
    <section class="card brass" aria-label={name}>
      <Introduction character={entry.character} />
      {displaced && (
        <p class="soft">
          {t('Higher on the List than {other}, who would lose the place.', { other: nameOf(state, displaced) })}
        </p>
      )}
      <div class="pair">
        <Button label={t('For another player: {name}', { name })} onClick={onOther}>
          {t('For another player')}
        </Button>
        {seat && heirsTo(state, session.id, entry.id, choices).includes(seat) && (
          <Button look="brass" label={t('Adopt {name}', { name })} onClick={() => adoptFor(seat)}>
            {t('Adopt')}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Asks who takes a character that nobody here plays. */
export function AdoptSheet(props: Props & { onClose(): void; children?: ComponentChildren }): VNode {
  const { session, entry, onClose, children } = props;
  const { state } = useFantasy();
  const adoptFor = useAdopting(props);
  const free = session.present.filter((seat) => !hasOne(state, session.id, seat));
  const isLeft = state.characters[entry.character]?.left;
  return (
    <BottomSheet
      title={isLeft ? t('Free to adopt') : t('{player} is away', { player: playerOf(state, entry.character) })}
      onClose={onClose}
    >
      <Introduction character={entry.character} />
      <Chips
        label={free.length > 0 ? t('Who adopts them, for good?') : t('Everyone here has a character already.')}
        options={free.map((seat) => [seat, seatName(state, seat)])}
        chosen={null}
        onPick={async (heir) => (await adoptFor(heir)) && onClose()}
      />
      {children}
    </BottomSheet>
  );
}
