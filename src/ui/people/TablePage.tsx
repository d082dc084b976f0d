import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../../app/games.ts';
import { renameTable } from '../../table/table.ts';
import { t } from '../../words/t.ts';
import { CareCard } from '../care/CareCard.tsx';
import { useTable } from '../context/use-table.ts';
import { ConventionCard } from '../convention/ConventionCard.tsx';
import { Install } from '../install/Install.tsx';
import { Button } from '../kit/Button.tsx';
import { LanguageChoice } from '../kit/Language.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';
import { tableName } from '../kit/table-name.ts';
import { OnlyHere } from '../safety/OnlyHere.tsx';
import { PlaceNote } from '../sync/offline/PlaceNote.tsx';
import { People } from './People.tsx';
import { SessionCard } from './SessionCard.tsx';

export function TablePage(): VNode {
  const { table, state, act, open } = useTable();
  const [renaming, setRenaming] = useState(false);
  return (
    <Screen title={tableName(state.name)} subtitle={games[state.game]?.title}>
      <Button look="primary" icon="plus" onClick={() => open('invite')}>
        {t('Invite players')}
      </Button>
      <div class="shortcuts">
        <Button icon="book" onClick={() => open('rules')}>
          {t('Rules')}
        </Button>
        <Button icon="cards" onClick={() => open('oracles')}>
          {t('Oracles')}
        </Button>
        <Button icon="undo" onClick={() => open('history')}>
          {t('History')}
        </Button>
      </div>
      <PlaceNote table={table.id} />
      <People />
      <SessionCard />
      <ConventionCard />
      <CareCard />
      <OnlyHere />
      <Panel title={t('This table')} quiet>
        <Rows>
          <Row icon="options" title={t('Table options')} onClick={() => open('options')} />
          <Row
            icon="die"
            title={t('Playtest')}
            detail={t('The designer’s questions, answered by your play')}
            onClick={() => open('playtest')}
          />
          <Row icon="book" title={t('House rules')} onClick={() => open('house')} />
          <Row icon="edit" title={t('Rename the table')} onClick={() => setRenaming(true)} />
          <Row
            icon="people"
            title={t('Bring in another table')}
            detail={t('Two groups meet')}
            onClick={() => open('bring')}
          />
          {!state.convention.origin && (
            <Row
              icon="screen"
              title={t('Convention')}
              detail={t('One world, many tables')}
              onClick={() => open('convention')}
            />
          )}
          <Row
            icon="file"
            title={t('File')}
            detail={t('Save or share the table, or open a copy')}
            onClick={() => go(`file/${table.id}`)}
          />
          <Row
            icon="book"
            title={t('Start a new age')}
            detail={t('A fresh table in the same world')}
            onClick={() => open('age')}
          />
          <Row icon="print" title={t('Print')} onClick={() => open('print')} />
        </Rows>
      </Panel>
      <Panel title={t('This phone')} quiet>
        <Rows>
          <Row icon="list" title={t('All my tables')} onClick={() => go('')} />
          <Row icon="help" title={t('What is this game?')} onClick={() => open('welcome')} />
          <Row icon="person" title={t('Change my seat')} onClick={() => open('seat')} />
          <Row
            icon="screen"
            title={t('Table display')}
            detail={t('For a tablet or laptop in the middle')}
            onClick={() => open('display')}
          />
          <Row icon="close" title={t('Leave or delete')} onClick={() => go(`remove/${table.id}`)} />
        </Rows>
        <LanguageChoice />
      </Panel>
      <Install />
      {renaming && (
        <TextSheet
          title={t('Rename the table')}
          label={t('Table name')}
          draft={`name ${table.id}`}
          initial={tableName(state.name)}
          onSubmit={(name) => act(renameTable(name))}
          onClose={() => setRenaming(false)}
        />
      )}
    </Screen>
  );
}
