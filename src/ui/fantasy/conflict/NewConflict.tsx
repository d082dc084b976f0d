import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { castOf } from '../../../games/fantasy/cast.ts';
import { openConflict, opposingSide } from '../../../games/fantasy/conflict/members.ts';
import { addOpponent } from '../../../games/fantasy/conflict/offers.ts';
import type { Member } from '../../../games/fantasy/conflict/state.ts';
import { conflictsIn } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { hostOf, startSession } from '../../../table/sessions.ts';
import type { TableState } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { NumberKeys } from '../../kit/choices.tsx';
import { Field } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { Screen } from '../../kit/Screen.tsx';
import { oddsPath } from '../odds/path.ts';
import { oddsWanted } from '../odds/wanted.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { titleOf } from '../words/conflict.ts';
import { SidePicker } from './SidePicker.tsx';
import { byHand, claiming } from './way.ts';

/** Whoever ran this table's last session, or else its host. */
const usualGm = (state: TableState): Id | null =>
  Object.values(state.sessions).findLast(({ gm, from }) => gm && !from)?.gm ?? hostOf(state) ?? null;

/** The one way into a conflict: who, against whom, and for what. */
export function NewConflict({ args: [first] }: { args: string[] }): VNode {
  const { table, state, session, act, open } = useFantasy();
  const [form, setForm, done] = useDraft(`conflict ${table.id}`, { title: '', members: [] as Member[] });
  const [opponent, setOpponent] = useState<{ name: string; dice: number } | null>(null);
  // Whoever was tapped on the stage.
  useLayoutEffect(() => {
    if (first && form.members[0]?.character !== first) setForm({ ...form, members: [{ character: first, side: 0 }] });
  }, [first]);
  const isStarting = useRef(false);
  const cast = castOf(state, session?.id);
  const members = form.members.filter(({ character }) => cast.some(({ id }) => id === character));
  const running = conflictsIn(state, session?.id).findLast(({ outcome }) => !outcome);

  const pick = (character: Id, side: number | null): void => {
    const others = members.filter((member) => member.character !== character);
    setForm({ ...form, members: side === null ? others : [...others, { character, side }] });
  };
  const start = async (isByHand: boolean): Promise<void> => {
    if (isStarting.current) return;
    isStarting.current = true;
    // Nobody should have to start a session before they can roll.
    const sessionId = session?.id ?? (await act(startSession(usualGm(state), Object.keys(state.seats))))?.[0]?.id;
    const [opened] = (sessionId && (await act(openConflict(sessionId, members, form.title)))) || [];
    isStarting.current = false;
    if (!opened) return;
    byHand.value = isByHand ? opened.id : null;
    if (opponent) {
      const side = opposingSide(state, sessionId, members);
      await act(claiming(opened.id, addOpponent(opened.id, side, isByHand ? undefined : opponent.dice, opponent.name)));
    }
    done();
    open('play', 'replace');
  };

  const barred = members.length === 0 && t('Put at least one character on a side.');
  const dock = (
    <div class="pair">
      <Button barred={barred} onClick={() => start(true)}>
        {t('Just the result')}
      </Button>
      <Button look="primary" barred={barred} onClick={() => start(false)}>
        {t('Roll dice')}
      </Button>
    </div>
  );
  return (
    <Screen title={t('New conflict')} back dock={dock}>
      <Field
        label={t('What is at stake (optional)')}
        placeholder={t('Does the ferry reach the far bank?')}
        value={form.title}
        onInput={(title) => setForm({ ...form, title })}
      />
      <Panel title={t('Who is on which side?')}>
        <SidePicker members={members} onPick={pick} />
        {cast.length === 0 && <p class="soft">{t('Nobody has a character yet.')}</p>}
        <div class="pair">
          <Button
            look="quiet"
            icon={opponent ? 'minus' : 'plus'}
            onClick={() => setOpponent(opponent ? null : { name: '', dice: 4 })}
          >
            {t('A nameless opponent')}
          </Button>
          <Button look="quiet" icon="plus" onClick={() => open('new-character')}>
            {t('New character')}
          </Button>
        </div>
      </Panel>
      {opponent && (
        <>
          <Field
            label={t('Called (optional)')}
            placeholder={t('the tide')}
            value={opponent.name}
            onInput={(name) => setOpponent({ ...opponent, name })}
          />
          <p class="soft">{t('How many dice?')}</p>
          <NumberKeys
            label={t('Dice')}
            to={12}
            chosen={opponent.dice}
            onPick={(dice) => setOpponent({ ...opponent, dice })}
          />
        </>
      )}
      {oddsWanted.value && (
        <Button look="quiet" onClick={() => open(oddsPath(members))}>
          {t('Odds before any roll')}
        </Button>
      )}
      {running && !isStarting.current && (
        <Button look="brass" onClick={() => open(`play/${running.id}`, 'replace')}>
          {t('Still open: {title}', { title: titleOf(state, running) })}
        </Button>
      )}
    </Screen>
  );
}
