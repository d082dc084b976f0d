import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Card } from '../kit/Card.tsx';
import { Chips } from '../kit/choices.tsx';
import { Screen } from '../kit/Screen.tsx';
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
  /** The credit to its designer. */
  children: ComponentChildren;
}

function show(topic: string): void {
  const element = document.getElementById(`rule-${topic}`);
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

export function RulesScreen({ intro, topics, topic, children }: Props): VNode {
  useLayoutEffect(() => void (topic && show(topic)), [topic]);
  return (
    <Screen title="Rules" back>
      <p>
        {intro} Paragraphs marked <b>Ruling</b> are this app’s answers to what the designer left open.
      </p>
      <Chips label="Go to" options={topics.map(({ id, title }) => [id, title])} chosen={null} onPick={show} />
      {topics.map(({ id, title, blocks }) => (
        <div key={id} id={`rule-${id}`} class="rule" tabIndex={-1}>
          <Card title={title}>{blocks.map(blockOf)}</Card>
        </div>
      ))}
      <Card title="Credit">
        <p>{children}</p>
      </Card>
    </Screen>
  );
}

function blockOf(block: Block): VNode {
  if (typeof block === 'string') return <p>{block}</p>;
  if ('ruling' in block) {
    return (
      <p class="ruling">
        <b>Ruling.</b> {block.ruling}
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
