import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { rich } from '../../words/rich.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { startExample } from '../tour/start.ts';
import './rules.css';

/** A paragraph; a ruling of ours where the designer is silent; or a small table with its headings first. */
type Block = string | { ruling: string } | { table: [string, string][] };

export interface Topic {
  id: string;
  title: string;
  blocks: Block[];
}

interface Props {
  /** The game in one sentence. */
  intro: string;
  topics: readonly Topic[];
  /** The one to open at. */
  topic: string | undefined;
  /** The house rules that the app plays by itself. */
  house?: string[];
  /** The credit to its designer. */
  children: ComponentChildren;
}

function show(topic: string): void {
  const element = document.getElementById(`rule-${topic}`);
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

export function RulesScreen({ intro, topics, topic, house = [], children }: Props): VNode {
  const { state, open } = useTable();
  const own = [...state.houseRules, ...house];
  const change = (
    <Button small look="quiet" icon="edit" onClick={() => open('options')}>
      {own.length > 0 ? t('Change', { context: 'verb' }) : t('Write a house rule')}
    </Button>
  );
  useLayoutEffect(() => void (topic && show(topic)), [topic]);
  return (
    <Screen title={t('Rules')} back>
      <p>
        {intro} {rich('Paragraphs marked <b>Ruling</b> are this app’s answers to what the designer left open.')}
      </p>
      <Button icon="die" onClick={() => startExample(state.game)}>
        {t('Play the designer’s example')}
      </Button>
      {own.length > 0 && (
        <Panel title={t('House rules')} tone="brass" aside={change}>
          {own.map((rule) => (
            <p key={rule} dir="auto">
              {rule}
            </p>
          ))}
          <p class="soft">{t('At this table, these go before anything below.')}</p>
        </Panel>
      )}
      <Chips label={t('Go to')} options={topics.map(({ id, title }) => [id, title])} chosen={null} onPick={show} />
      {topics.map(({ id, title, blocks }) => (
        <div key={id} id={`rule-${id}`} class="rule" tabIndex={-1}>
          <Panel title={title}>{blocks.map(blockOf)}</Panel>
        </div>
      ))}
      {own.length === 0 && change}
      <Panel title={t('Credit')}>
        <p>{children}</p>
      </Panel>
    </Screen>
  );
}

function blockOf(block: Block): VNode {
  if (typeof block === 'string') return <p>{block}</p>;
  if ('ruling' in block) {
    return (
      <p class="ruling">
        <b>{t('Ruling.')}</b> {block.ruling}
      </p>
    );
  }
  const [headings = [], ...rows] = block.table;
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([what, means]) => (
          <tr key={what}>
            <td>{what}</td>
            <td>{means}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
