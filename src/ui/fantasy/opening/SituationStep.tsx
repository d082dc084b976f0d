import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { beginPlay, openingOf, writeSituation } from '../../../games/fantasy/opening/opening.ts';
import { rolesOf } from '../../../games/fantasy/opening/roles.ts';
import { isUnderWay } from '../../../games/fantasy/opening/steps.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { versionsOf } from '../../../log/versions.ts';
import { writeOnSheet } from '../../../table/character/events.ts';
import { leads } from '../../../table/guide.ts';
import type { Session } from '../../../table/state.ts';
import { t } from '../../../words/t.ts';
import { CareCard } from '../../care/CareCard.tsx';
import { nameOf, seatName } from '../../context/names.ts';
import { useTable } from '../../context/use-table.ts';
import { Face } from '../../faces/Face.tsx';
import { Button } from '../../kit/Button.tsx';
import { Field } from '../../kit/Field.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { TextSheet } from '../../kit/TextSheet.tsx';
import { StepScreen } from './StepScreen.tsx';

export function SituationStep({ session }: { session: Session }): VNode {
  const { id, present, gm } = session;
  const { state, seat: own, act, open } = useTable<FantasyState>();
  const { situation } = openingOf(state, id);
  const shown = { text: situation?.value ?? '', replaces: situation ? [situation.version] : [] };
  const [draft, setDraft, done] = useDraft(`situation ${id}`, shown);
  const [aim, setAim] = useState<{ character: Id; text: string; replaces: Id[] } | null>(null);
  const cast = present
    .flatMap((seat) => rolesOf(state, id, seat))
    .flatMap(({ character }) => state.characters[character] ?? []);
  const isChanged = draft.text.trim() !== shown.text;

  const save = async (): Promise<boolean> => {
    if (isChanged && !(await act(writeSituation(id, draft.text, draft.replaces)))) return false;
    done();
    return true;
  };
  const begin = async (): Promise<unknown> => (await save()) && (await act(beginPlay(id))) && open('play', 'replace');
  const waits = !isUnderWay(state, id) && !leads(state, session, own);
  const dock = (
    <>
      {waits && (
        <p class="soft centred">
          {t('This phone will follow when {player} begins play.', { player: seatName(state, gm) })}
        </p>
      )}
      <Button look={waits ? undefined : 'primary'} onClick={begin}>
        {isUnderWay(state, id) ? t('Back to play') : t('Begin play')}
      </Button>
    </>
  );
  return (
    <StepScreen
      step="situation"
      lead={t('Agree aloud where the story opens, and what each character wants.')}
      dock={dock}
    >
      <Panel>
        <Field
          label={t('Where the story opens')}
          lines={3}
          value={draft.text}
          onInput={(text) => setDraft({ ...draft, text })}
        />
        {isChanged && <Button onClick={save}>{t('Show it to everyone')}</Button>}
      </Panel>
      {situation?.rivals.map(({ version, value }) => (
        <Panel key={version} title={t('Written on another phone')} tone="brass">
          <p class="written" dir="auto">
            {value}
          </p>
          <div class="pair">
            <Button onClick={() => act(writeSituation(id, situation.value, [situation.version, version]))}>
              {t('Let it go')}
            </Button>
            <Button onClick={() => act(writeSituation(id, value, versionsOf(situation)))}>
              {t('Restore this one')}
            </Button>
          </div>
        </Panel>
      ))}
      {cast.length > 0 && (
        <Panel title={t('What each strives for')} quiet>
          <Rows>
            {cast.map(({ id: character, aim: strives }) => (
              <Row
                key={character}
                face={<Face of={character} />}
                title={nameOf(state, character)}
                detail={strives.value || t('Not written down')}
                onClick={() => setAim({ character, text: strives.value, replaces: [strives.version] })}
              />
            ))}
          </Rows>
        </Panel>
      )}
      {/* A scenario has no wait for the draw, which is where topics are offered. */}
      {id in state.runs && <CareCard />}
      {aim && (
        <TextSheet
          title={nameOf(state, aim.character)}
          label={t('Strives for')}
          draft={`strives ${aim.character}`}
          initial={aim.text}
          onSubmit={(text) => act(writeOnSheet(aim.character, 'aim', text, aim.replaces))}
          onClose={() => setAim(null)}
        />
      )}
    </StepScreen>
  );
}
