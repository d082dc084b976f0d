import type { VNode } from 'preact';
import { type Scope, within } from '../../table/playtest/report.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { Panel } from '../kit/Panel.tsx';
import { otherwise, sessionName } from './figures.ts';
import { type Reading, rulesName } from './report.ts';

export interface Covered {
  reading: Reading;
  scope: Scope;
}

/** "6 sessions · 41 conflicts". */
export function summaryOf({ reading, scope }: Covered, state: TableState): string {
  const clashes = within(reading.clashes, scope);
  const sessions = [...new Set(clashes.map(({ session }) => session))].flatMap((id) => state.sessions[id ?? ''] ?? []);
  const tables = new Set(sessions.map(({ table }) => table)).size;
  return [
    tables > 1 && t('{n, plural, one {# table} other {# tables}}', { n: tables }),
    scope.session
      ? sessionName(state, scope.session)
      : sessions.length > 0 && t('{n, plural, one {# session} other {# sessions}}', { n: sessions.length }),
    reading.clashCount(clashes.length),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Says nothing while the game is played as written. */
export function RulesInPlay({ reading, scope }: Covered): VNode | null {
  const clashes = within(reading.clashes, scope);
  const sets = reading.ruleSets
    .map((lines, rules) => ({ lines, rules, played: within(clashes, { rules }).length }))
    .filter(({ played }) => played > 0);
  if (sets.every(({ lines }) => lines.length === 0)) return null;
  return (
    <Panel title={t('Under which rules?')}>
      {sets.map(({ lines, rules, played }) => (
        <p key={rules} class="rule-set">
          <b>{rulesName(rules)}</b> <span class="soft">· {reading.clashCount(played)}</span>
          <br />
          {lines.join(' · ') || t('As written')}
        </p>
      ))}
      {sets.length > 1 && (
        <p class="soft">
          {t('A difference may come from the rules, the people or the day.')} {otherwise()}
        </p>
      )}
    </Panel>
  );
}
