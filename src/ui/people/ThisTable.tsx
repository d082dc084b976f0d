import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { renameTable } from '../../table/table.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { go } from '../kit/router.ts';
import { TextSheet } from '../kit/TextSheet.tsx';
import { tableName } from '../kit/table-name.ts';

/** What is seldom done to a whole table. */
export function ThisTable(): VNode {
  const { table, state, act, open } = useTable();
  const [renaming, setRenaming] = useState(false);
  return (
    <Panel>
      <Rows>
        <Row icon="options" title={t('Options and house rules')} onClick={() => open('options')} />
        <Row icon="edit" title={t('Rename the table')} onClick={() => setRenaming(true)} />
        <Row icon="print" title={t('Print')} onClick={() => open('print')} />
        <Row
          icon="file"
          title={t('File')}
          detail={t('Save or share the table, or open a copy')}
          onClick={() => go(`file/${table.id}`)}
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
          icon="people"
          title={t('Bring in another table')}
          detail={t('Two groups meet')}
          onClick={() => open('bring')}
        />
        <Row
          icon="book"
          title={t('Start a new age')}
          detail={t('A fresh table in the same world')}
          onClick={() => open('age')}
        />
        <Row
          icon="die"
          title={t('Playtest')}
          detail={t('The designer’s questions, answered by your play')}
          onClick={() => open('playtest')}
        />
      </Rows>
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
    </Panel>
  );
}
