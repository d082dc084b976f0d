import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { t } from '../../words/t.ts';
import { CareCard } from '../care/CareCard.tsx';
import { useTable } from '../context/use-table.ts';
import { ConventionCard } from '../convention/ConventionCard.tsx';
import { Install } from '../install/Install.tsx';
import { Button } from '../kit/Button.tsx';
import { Fold } from '../kit/Fold.tsx';
import { LanguageChoice } from '../kit/Language.tsx';
import { lazy } from '../kit/lazy.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { tableName } from '../kit/table-name.ts';
import { OnlyHere } from '../safety/OnlyHere.tsx';
import { PlaceNote } from '../sync/offline/PlaceNote.tsx';
import { People } from './People.tsx';
import { SessionCard } from './SessionCard.tsx';
import { StartSheet } from './StartSheet.tsx';

const ThisTable = lazy(async () => (await import('./ThisTable.tsx')).ThisTable, 'extras');

/** What a table needs tonight is in view, and the rest is folded away. */
export function TablePage(): VNode {
  const { table, state, open } = useTable();
  return (
    <Screen title={tableName(state.name)} subtitle={games[state.game]?.title}>
      <div class="pair">
        <Button look="primary" icon="plus" onClick={() => open('invite')}>
          {t('Invite players')}
        </Button>
        <Button icon="book" onClick={() => open('rules')}>
          {t('Rules')}
        </Button>
      </div>
      <PlaceNote table={table.id} />
      <People />
      <SessionCard />
      <ConventionCard />
      <Fold title={t('During play')} detail={t('Topics to leave out, history, oracles')}>
        <CareCard />
        <DuringPlay />
      </Fold>
      <Fold title={t('This table')} detail={t('House rules, print, conventions')}>
        <ThisTable />
      </Fold>
      <Fold title={t('This phone')} detail={t('Your other tables, your seat, language')}>
        <Panel>
          <Rows>
            <Row icon="list" title={t('All my tables')} onClick={() => go('')} />
            <Row icon="person" title={t('Change my seat')} onClick={() => open('seat')} />
            <Row icon="screen" title={t('Table display')} onClick={() => open('display')} />
            <Row icon="close" title={t('Leave or delete')} onClick={() => go(`remove/${table.id}`)} />
          </Rows>
          <LanguageChoice />
        </Panel>
        <Install />
      </Fold>
      <OnlyHere />
    </Screen>
  );
}

function DuringPlay(): VNode {
  const { session, open } = useTable();
  const [isStarting, setStarting] = useState(false);
  return (
    <Panel>
      <Rows>
        <Row icon="undo" title={t('History')} onClick={() => open('history')} />
        <Row icon="cards" title={t('Oracles')} onClick={() => open('oracles')} />
        <Row icon="help" title={t('What is this game?')} onClick={() => open('welcome')} />
        {session && <Row icon="people" title={t('Run another session beside it')} onClick={() => setStarting(true)} />}
      </Rows>
      {isStarting && <StartSheet onClose={() => setStarting(false)} />}
    </Panel>
  );
}
