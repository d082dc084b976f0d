import type { ComponentChildren, VNode } from 'preact';
import { setPlaytesting } from '../../table/playtest/poll.ts';
import type { Reader, Scope } from '../../table/playtest/report.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Toggle } from '../kit/choices.tsx';
import { Empty } from '../kit/Panel.tsx';
import { useWhileHere } from '../kit/remembered.ts';
import { Screen } from '../kit/Screen.tsx';
import { usePublish } from '../publish/use-publish.tsx';
import { type Covered, RulesInPlay, summaryOf } from './covered.tsx';
import { Findings } from './Findings.tsx';
import { pageText, rowsText, saveReport } from './handing-on.tsx';
import type { Finding } from './report.ts';
import { isAnswered, type Reading } from './report.ts';
import { ScopePicker } from './ScopePicker.tsx';
import { useReading, useWork } from './use-work.ts';

interface Props<State extends TableState> {
  read: Reader<State, Reading>;
  /** The game's own way on, beside House rules. */
  children: ComponentChildren;
}

function* answer(covered: Covered): Generator<void, [Covered, Finding[]]> {
  const findings: Finding[] = [];
  for (const finding of covered.reading.findings(covered.scope, true)) {
    findings.push(finding);
    yield;
  }
  return [covered, findings];
}

export function PlaytestScreen<State extends TableState>({ read, children }: Props<State>): VNode {
  const { state, act, open } = useTable();
  const reading = useReading(read);
  const [scope, setScope] = useWhileHere<Scope>('playtest scope', {});
  const [answered] = useWork(() => reading && answer({ reading, scope }), [reading, scope]);
  const [covered, findings = []] = answered ?? [];
  const hasAny = findings.some(isAnswered);
  const { publish, sheet } = usePublish();
  const handOn = (write: typeof rowsText, extension: 'csv' | 'html') => (): unknown =>
    covered &&
    publish(
      (edit) => write(covered, state, edit),
      (text) => saveReport(state, extension, text),
    );
  const dock = hasAny && (
    <div class="pair">
      <Button onClick={handOn(rowsText, 'csv')}>{t('Save as CSV')}</Button>
      <Button onClick={handOn(pageText, 'html')}>{t('Share the report')}</Button>
    </div>
  );
  return (
    <Screen title={t('Playtest')} subtitle={covered ? summaryOf(covered, state) : false} back dock={dock}>
      <div class="pair">
        <Button icon="book" onClick={() => open('options')}>
          {t('House rules')}
        </Button>
        {children}
      </div>
      <Toggle
        label={t('We are playtesting')}
        detail={t('Each session ends with three questions for everyone')}
        checked={state.isPlaytesting}
        onChange={(on) => act(setPlaytesting(on))}
      />
      {!covered && (
        <p class="soft centred" role="status">
          {t('Counting…')}
        </p>
      )}
      {covered && <ScopePicker reading={covered.reading} scope={scope} onPick={setScope} />}
      {covered && !hasAny && (
        <Empty icon="die" title={t('Nothing to count yet')}>
          <p>
            {t(
              'The designer left this game unfinished, with questions that only play can settle. Play, and they are answered here.',
            )}
          </p>
        </Empty>
      )}
      {covered && <RulesInPlay {...covered} />}
      <Findings findings={findings} />
      {hasAny && (
        <p class="soft">
          {t(
            'Undone actions are left out, and what was recorded twice counts once. The CSV and the shared page number the players, and first show you any typed words that may name one.',
          )}
        </p>
      )}
      {sheet}
    </Screen>
  );
}
