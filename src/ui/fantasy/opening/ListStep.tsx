import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entriesThat, returningIn, type Verdict } from '../../../games/fantasy/opening/casting.ts';
import { openingOf } from '../../../games/fantasy/opening/opening.ts';
import { bringBack, type Choices, verdictsFor } from '../../../games/fantasy/opening/returning.ts';
import { leaveRole } from '../../../games/fantasy/opening/roles.ts';
import { placesFor } from '../../../games/fantasy/rules/places.ts';
import type { Entry, FantasyState } from '../../../games/fantasy/state.ts';
import { markPresent } from '../../../table/sessions.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Toggle } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { AdoptSheet, Bequest } from './Bequest.tsx';
import { Onward, StepScreen } from './StepScreen.tsx';

/** Entries shown past the last one that returns. */
const BEYOND = 4;
const OFFERS = 3;

const WHY: Record<Verdict, (player: string) => string> = {
  returns: (player) => t('Returns, played by {player}', { player }),
  away: (player) => t('{player} is away: keeps its place', { player }),
  offered: () => t('Free to adopt'),
  left: () => t('Free to adopt: keeps its place'),
  retired: () => t('Retired: keeps its place'),
  'has-one': (player) => t('{player} has a character: keeps its place', { player }),
  passed: (player) => t('{player} passes: keeps its place', { player }),
  waits: (player) => `${player} · ${t('the places are full')}`,
};

export function ListStep({ session }: { session: Session }): VNode {
  const { id, present } = session;
  const { state, act, open } = useTable<FantasyState>();
  const [choices, setChoices] = useState<Choices>({});
  const [all, setAll] = useState(false);
  const [offers, setOffers] = useState(OFFERS);
  const [asked, ask] = useState<Entry | null>(null);
  const verdicts = verdictsFor(state, id, choices);
  const returning = returningIn(verdicts);
  const back = openingOf(state, id).roles.filter(({ entry }) => entry !== null);
  const offered = entriesThat('offered', verdicts).flatMap((at) => state.list[at] ?? []);
  const entries = state.list.flatMap((entry, at) =>
    verdicts.has(at) && !offered.includes(entry) ? [{ ...entry, at }] : [],
  );
  const shown = all ? entries : entries.slice(0, entries.findIndex(({ at }) => at === returning.at(-1)) + 1 + BEYOND);

  const confirm = async (): Promise<void> => {
    if (await act(bringBack(id, choices), t('They are back, and crossed off.'))) open('opening/characters', 'replace');
  };
  const absentee = asked && state.characters[asked.character];
  const arrive = async (entry: Entry, seat: string): Promise<void> => {
    if (await act(markPresent(id, seat, true))) setChoices({ ...choices, [entry.id]: true });
    ask(null);
  };
  const dock =
    returning.length > 0 ? (
      <div class="pair">
        <Onward from="list" skipping />
        <Button look="primary" onClick={confirm}>
          {t('Bring {n} back', { n: returning.length })}
        </Button>
      </div>
    ) : (
      <Onward from="list" />
    );
  const lead =
    verdicts.size + back.length === 0
      ? t(
          'Nobody is waiting on the List. Characters get on it by losing conflicts, and it brings them back in later sessions.',
        )
      : t(
          'With {here} here, the List brings back up to {n, plural, one {# character} other {# characters}}: from the top, and one for each person at most.',
          { here: present.length, n: placesFor(present, state.listRules.returning) },
        );
  return (
    <StepScreen step="list" lead={lead} dock={dock}>
      {back.length > 0 && (
        <Panel title={t('Back, and crossed off')} tone="brass" quiet>
          <Rows>
            {back.map(({ character }) => (
              <Row
                key={character}
                face={<Face of={character} />}
                title={nameOf(state, character)}
                detail={playerOf(state, character)}
              >
                <Button
                  small
                  label={t('Send back {name}', { name: nameOf(state, character) })}
                  onClick={() => act(leaveRole(id, character), t('The entry is on the List again.'))}
                >
                  {t('Send back')}
                </Button>
              </Row>
            ))}
          </Rows>
        </Panel>
      )}
      {offered.length > 0 && <h2 class="eyebrow">{t('Their players have gone: adopt one, or pass them by')}</h2>}
      {offered.slice(0, offers).map((entry) => (
        <Bequest key={entry.id} session={session} entry={entry} choices={choices} onOther={() => ask(entry)} />
      ))}
      {offered.length > offers && (
        <Button onClick={() => setOffers(offers + OFFERS)}>{t('Show others who were left')}</Button>
      )}
      {entries.length > 0 && (
        <Panel title={t('From the top')} quiet>
          {shown.map(({ id: entry, character, at }) => (
            <Toggle
              key={entry}
              face={<Face of={character} />}
              label={nameOf(state, character)}
              detail={WHY[verdicts.get(at) ?? 'waits'](playerOf(state, character))}
              checked={returning.includes(at)}
              onChange={(returns) =>
                /away|left/.test(verdicts.get(at) ?? '')
                  ? ask(state.list[at] ?? null)
                  : setChoices({ ...choices, [entry]: returns })
              }
            />
          ))}
          {shown.length < entries.length && (
            <Button look="quiet" onClick={() => setAll(true)}>
              {t('Show the other {n}', { n: entries.length - shown.length })}
            </Button>
          )}
          <p class="soft">{t('Tick or untick to overrule the List.')}</p>
        </Panel>
      )}
      {asked && (
        <AdoptSheet session={session} entry={asked} choices={choices} onClose={() => ask(null)}>
          {absentee && !absentee.left && (
            <Button onClick={() => arrive(asked, absentee.seat)}>
              {t('{player} is here after all', { player: playerOf(state, absentee.id) })}
            </Button>
          )}
        </AdoptSheet>
      )}
    </StepScreen>
  );
}
