import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { closeConflict } from '../../../games/fantasy/conflict/closing.ts';
import { titleConflict } from '../../../games/fantasy/conflict/members.ts';
import { claim } from '../../../games/fantasy/conflict/offers.ts';
import { reopenBar } from '../../../games/fantasy/conflict/reopening.ts';
import type { Conflict } from '../../../games/fantasy/conflict/state.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { format, t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { NumberKeys, Toggle } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { OddsToggle } from '../odds/wanted.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { reopenIt } from './reopen.ts';
import { appDice, byHand, claiming } from './way.ts';

interface Props {
  conflict: Conflict;
  claimant: Id | undefined;
  onClose(): void;
}

/** What a conflict needs only now and then. */
export function MoreSheet({ conflict, claimant, onClose }: Props): VNode {
  const at = useFantasy();
  const { state, act, undo, open } = at;
  const [naming, setNaming] = useState(false);
  const { id, title, outcome } = conflict;
  const run = async (action: Action<FantasyState>): Promise<unknown> => (await act(action)) && onClose();
  const recordByHand = (): void => {
    byHand.value = id;
    onClose();
  };

  if (naming) {
    const save = (text: string): Promise<unknown> => act(titleConflict(id, text));
    return (
      <TextSheet
        title={t('Name the conflict')}
        label={t('What is at stake')}
        draft={`title ${id}`}
        initial={title}
        onSubmit={save}
        onClose={onClose}
      />
    );
  }
  return (
    <BottomSheet title={t('This conflict')} onClose={onClose}>
      {!outcome && claimant && (
        <>
          <p class="soft">
            {t('Extra dice for {name}, for anything that the table agrees on', { name: nameOf(state, claimant) })}
          </p>
          <NumberKeys
            label={t('Extra dice')}
            to={6}
            onPick={(count) => run(claiming(id, claim(id, claimant, { from: 'loose', count })))}
          />
        </>
      )}
      <Toggle label={t('Always roll for me')} checked={appDice.value} onChange={(on) => (appDice.value = on)} />
      {!outcome && <OddsToggle />}
      <Rows>
        {outcome ? (
          <Row
            title={t('Reopen it')}
            detail={format(reopenBar(state, conflict)?.reason) ?? t('Takes back the answers, harm and List entries')}
            onClick={() => reopenIt(at, conflict, onClose)}
          />
        ) : (
          <>
            <Row title={t('Just the result')} detail={t('You compared the dice by hand')} onClick={recordByHand} />
            <Row
              title={t('Finish for all')}
              detail={t('With the dice entered so far')}
              onClick={() => run(closeConflict(id))}
            />
            <Row
              title={t('Start another conflict')}
              detail={t('This one stays open')}
              onClick={() => open('new-conflict')}
            />
          </>
        )}
        <Row title={t('Say what is at stake')} onClick={() => setNaming(true)} />
        <Row
          title={t('Undo the whole conflict')}
          onClick={() => undo(id, { said: t('The conflict is undone.'), done: onClose })}
        />
        <Row title={t('Rules')} onClick={() => open(outcome ? 'rules/outcome' : 'rules/claims')} />
        <Row title={t('History')} detail={t('Undo something that another phone did')} onClick={() => open('history')} />
      </Rows>
    </BottomSheet>
  );
}
