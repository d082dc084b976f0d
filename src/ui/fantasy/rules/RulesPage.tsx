import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Card } from '../../kit/Card.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { type Block, TOPICS } from './topics.ts';
import './rules.css';

function show(topic: string): void {
  const element = document.getElementById(`rule-${topic}`);
  element?.scrollIntoView();
  element?.focus({ preventScroll: true });
}

export function RulesPage({ args: [topic] }: { args: string[] }): VNode {
  useLayoutEffect(() => void (topic && show(topic)), [topic]);
  return (
    <Screen title="Rules" back>
      <p>
        Persistent Fantasy is played in short episodes by whoever turns up. Paragraphs marked <b>Ruling</b> are this
        app’s answers to what the designer left open.
      </p>
      <Chips label="Go to" options={TOPICS.map(({ id, title }) => [id, title])} chosen={null} onPick={show} />
      {TOPICS.map(({ id, title, blocks }) => (
        <div key={id} id={`rule-${id}`} class="rule" tabIndex={-1}>
          <Card title={title}>{blocks.map(blockOf)}</Card>
        </div>
      ))}
      <Card title="Credit">
        <p>
          Tommi Brander designed Persistent Fantasy and published it free in 2008, at thanuir.wordpress.com. Its List
          and its oracle come from Vincent Baker’s <cite>In a Wicked Age</cite>. The wording here, the rulings and the
          built-in decks are this app’s own.
        </p>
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
