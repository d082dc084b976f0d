import type { VNode } from 'preact';
import { leaveToWorld } from '../../../games/fantasy/heirs/leaving.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import { isGms } from '../../../table/character/holders.ts';
import { isInPlay } from '../../../table/character/record.ts';
import { t } from '../../../words/t.ts';
import type { StepProps } from '../../context/ending.ts';
import { nameOf, playerOf } from '../../context/names.ts';
import { useWriters } from '../../ending/use-writers.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips, Toggle } from '../../kit/choices.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useFantasy } from '../use-fantasy.ts';

/** Each player keeps their character or leaves it. Anyone can do that for someone who has gone. */
export function Farewell({ session, story: { cast } }: StepProps): VNode {
  const { state, seat, act, open } = useFantasy();
  const [writers] = useWriters(session);
  const roles = new Map(cast.map((role) => [role.character, role]));
  const isPlayers = ({ id }: Character): boolean => !(roles.get(id)?.isGms ?? isGms(state, session.id, id));
  const sheets = Object.values(state.characters)
    .filter((sheet) => sheet.named && isInPlay(sheet) && isPlayers(sheet))
    .filter(({ id, seat, left }) => roles.has(id) || !left || state.seats[seat])
    .sort((a, b) => +roles.has(b.id) - +roles.has(a.id));
  const own = sheets.filter(({ seat }) => writers.includes(seat));
  const others = sheets.filter((sheet) => !own.includes(sheet));
  const fateOf = (sheet: Character): string =>
    sheet.left
      ? t('Free for someone else to adopt')
      : sheet.seat === seat
        ? t('Waits for you to come back')
        : t('Waits for {player} to come back', { player: playerOf(state, sheet.id) });
  return (
    <>
      {own.map((sheet) => (
        <section class="card" key={sheet.id} aria-label={nameOf(state, sheet.id)}>
          <div class="line">
            <Face of={sheet.id} size="large" />
            <div class="grow">
              <h2 dir="auto">{nameOf(state, sheet.id)}</h2>
              <p class="soft">{fateOf(sheet)}</p>
            </div>
          </div>
          <Chips
            label={t('Keep or leave {name}?', { name: nameOf(state, sheet.id) })}
            hideLabel
            options={[
              ['keep', t('Keep')],
              ['leave', t('Let others play them')],
            ]}
            chosen={sheet.left ? 'leave' : 'keep'}
            onPick={(fate) => act(leaveToWorld(sheet.id, fate === 'leave'))}
          />
          <Button icon="cards" onClick={() => open(`card/${sheet.id}`)}>
            {t('Take the card home')}
          </Button>
        </section>
      ))}
      {others.length > 0 && (
        <Panel title={t('For someone who has gone')} quiet>
          <p class="soft">{t('Tick a character to let others play it.')}</p>
          {others.map((sheet) => (
            <Toggle
              key={sheet.id}
              face={<Face of={sheet.id} />}
              label={nameOf(state, sheet.id)}
              detail={fateOf(sheet)}
              checked={!!sheet.left}
              onChange={(left) => act(leaveToWorld(sheet.id, left))}
            />
          ))}
        </Panel>
      )}
    </>
  );
}
