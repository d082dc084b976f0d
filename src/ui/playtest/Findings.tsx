import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import type { Chart, Finding } from './report.ts';
import { isAnswered } from './report.ts';
import './report.css';

const AT_ONCE = 2;
const SHOWN = 8;
/** Characters of detail, past which the labels get most of the width. */
const WORDY = 30;

/** `isWhole` folds no chart away, for a page that has no script. */
export function Findings({ findings, isWhole }: { findings: Finding[]; isWhole?: boolean }): VNode {
  // A few cards to a frame: laying out all of them at once would hold up a tap.
  const [laid, setLaid] = useState(isWhole ? Infinity : AT_ONCE);
  useEffect(() => void (laid < findings.length && setLaid(laid + AT_ONCE)), [laid, findings]);
  return (
    <>
      {findings.slice(0, laid).map((finding) => {
        const { question, answer, doubt, charts, note } = finding;
        const drawn = charts.filter(({ bars }) => bars.length > 0);
        return (
          <Panel key={question} title={question}>
            <p class={isAnswered(finding) ? 'finding' : 'soft'}>{answer}</p>
            {doubt && <p class="doubt">{doubt}</p>}
            {drawn.map((chart) => (
              <Bars key={chart.title} {...chart} question={question} isWhole={isWhole} />
            ))}
            {note && isAnswered(finding) && <p class="soft">{note}</p>}
          </Panel>
        );
      })}
    </>
  );
}

/** A table, so that a screen reader gives each label with its numbers. */
function Bars({ title, bars, question, isWhole }: Chart & { question: string; isWhole?: boolean }): VNode {
  const [isOpen, setOpen] = useState(isWhole);
  const shown = isOpen || bars.length <= SHOWN + 1 ? bars : bars.slice(0, SHOWN);
  return (
    <>
      <table
        class={bars.some(({ detail = '' }) => detail.length > WORDY) ? 'chart wordy' : 'chart'}
        aria-label={title ? undefined : question}
      >
        {title && <caption class="eyebrow">{title}</caption>}
        <tbody>
          {shown.map(({ label, detail, size, text, isDim }, at) => (
            <tr key={at}>
              <th scope="row">
                <bdi>{label}</bdi> {detail && <small>{detail}</small>}
              </th>
              <td>
                <div class="chart-line">
                  <span class={isDim ? 'chart-bar dim' : 'chart-bar'}>
                    {size > 0 && <i style={{ width: `${(100 * size).toFixed(1)}%` }} />}
                  </span>
                  <b style={{ minWidth: `${Math.max(...shown.map((bar) => bar.text.length)) * 0.55}em` }}>{text}</b>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown !== bars && (
        <Button small look="quiet" onClick={() => setOpen(true)}>
          {t('Show all {n}', { n: bars.length })}
        </Button>
      )}
    </>
  );
}
