import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { writeHouseRule } from '../../table/playtest/house-rules.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';

/** The head of both games' options: the house rules that people keep to by themselves. */
export function WrittenRules({ example }: { example: string }): VNode {
  const { table, state, act } = useTable();
  const [editing, edit] = useState<string | null>(null);
  return (
    <>
      <p class="soft">{t('These hold for every phone, from now on. Nothing that has happened changes.')}</p>
      <Panel title={t('In your own words')}>
        {state.houseRules.length === 0 && (
          <p class="soft">{t('Whatever the table agrees on, such as “{example}”', { example })}</p>
        )}
        <Rows>
          {state.houseRules.map((rule) => (
            <Row key={rule} title={rule} onClick={() => edit(rule)}>
              <Button
                small
                look="quiet"
                icon="close"
                label={t('Strike out: {rule}', { rule })}
                onClick={() => act(writeHouseRule('', rule), t('The rule is struck out.'))}
              />
            </Row>
          ))}
        </Rows>
        <Button icon="edit" onClick={() => edit('')}>
          {t('Write a house rule')}
        </Button>
      </Panel>
      {editing !== null && (
        <TextSheet
          title={t('A house rule')}
          label={t('The rule')}
          draft={`house ${table.id} ${editing}`}
          initial={editing}
          onSubmit={(text) => act(writeHouseRule(text, editing))}
          onClose={() => edit(null)}
        />
      )}
    </>
  );
}
