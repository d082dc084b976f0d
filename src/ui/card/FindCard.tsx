import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cardCode, readCard } from '../../table/card/code.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { Scanner } from '../sync/Scanner.tsx';
import { faultText } from './faults.ts';
import { OnThisPhone } from './OnThisPhone.tsx';
import { readPicture } from './read-picture.ts';

export function FindCard({ fault }: { fault: string }): VNode {
  const { open } = useTable();
  const [problem, setProblem] = useState(fault);
  const [isScanning, setScanning] = useState(false);
  const [text, setText] = useState('');
  const chooser = useRef<HTMLInputElement>(null);

  const show = (code: string): void => open(`arrive/${code}`, 'replace');
  const take = (found: string | null): void => {
    const card = readCard(found ?? '');
    if (typeof card !== 'string') show(card.code);
    else
      setProblem(
        found === null
          ? t('No QR code could be read in that picture. Try a sharper one, or paste the card’s link.')
          : faultText(card),
      );
  };
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    input.value = '';
    if (file) take(await readPicture(file));
  };
  const typed = (value: string): void => {
    setText(value);
    setProblem('');
    if (typeof readCard(value) !== 'string') take(value);
  };
  return (
    <Screen title={t('Bring your own character')} back>
      <p>{t('A character travels on its card, from any table of this game, with no network.')}</p>
      <OnThisPhone onPick={(card) => show(cardCode(card))} />
      <Panel title={t('From a card')} quiet>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {isScanning ? (
          <Scanner onCode={(code) => take(code.text)} otherwise={t('Or open a picture of the card.')} />
        ) : (
          <Button look="primary" onClick={() => setScanning(true)}>
            {t('Scan with the camera')}
          </Button>
        )}
        <input ref={chooser} type="file" accept="image/*" hidden onChange={(event) => chosen(event.currentTarget)} />
        <Button onClick={() => chooser.current?.click()}>{t('Open a picture of it')}</Button>
        <Form onSubmit={() => take(text)}>
          <Field label={t('Or paste its link')} value={text} onInput={typed} />
          {text && <Button submit>{t('Read the link')}</Button>}
        </Form>
      </Panel>
    </Screen>
  );
}
