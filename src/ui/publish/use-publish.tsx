import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Toggle } from '../kit/choices.tsx';
import { type Edit, editor, type Mention, mentionsIn } from './mentions.ts';
import './publish.css';

export interface Publishing {
  /** Whether what the app knows of the players goes in. It starts false. */
  namesPlayers: boolean;
  toggle: VNode;
  /** Saves what `write` gives: at once, unless some of it may name a player. `sheet` then asks first. */
  publish<Content>(write: (edit: Edit) => Content, save: (content: Content) => unknown): void;
  sheet: VNode | null;
}

interface Asking {
  mentions: Mention[];
  save(chosen: readonly string[]): unknown;
}

/** The way out for every file that is made for others to read. */
export function usePublish(): Publishing {
  const { table } = useTable();
  const [namesPlayers, setNamesPlayers] = useState(false);
  const [asking, setAsking] = useState<Asking | null>(null);
  const publish: Publishing['publish'] = async (write, save) => {
    const log = table.log ?? (await table.whenLive());
    if (!log) return;
    const mentions = namesPlayers ? [] : mentionsIn(log, write);
    if (mentions.length === 0) save(write(String));
    else setAsking({ mentions, save: (chosen) => save(write(editor(log, ({ key }) => chosen.includes(key)))) });
  };
  return {
    namesPlayers,
    publish,
    toggle: (
      <Toggle label={t('Leave out players’ names')} checked={!namesPlayers} onChange={(on) => setNamesPlayers(!on)} />
    ),
    sheet: asking && <MentionsSheet {...asking} onClose={() => setAsking(null)} />,
  };
}

function MentionsSheet({ mentions, save, onClose }: Asking & { onClose(): void }): VNode {
  const [chosen, setChosen] = useState<string[]>([]);
  const isAll = chosen.length === mentions.length;
  const finish = (): void => {
    onClose();
    save(chosen);
  };
  return (
    <BottomSheet title={t('These may name a player')} onClose={onClose}>
      <p class="soft">{t('Tap one to change it in the file. The rest stay as they were typed.')}</p>
      <div>
        {mentions.map(({ key, before, name, after, replacement }) => {
          const isChosen = chosen.includes(key);
          const flip = (): void => setChosen(isChosen ? chosen.filter((other) => other !== key) : [...chosen, key]);
          return (
            <label key={key} class="toggle mention">
              <input type="checkbox" checked={isChosen} onChange={flip} />
              <span class="grow" dir="auto">
                {before}
                <b>{isChosen ? replacement : name}</b>
                {after}
              </span>
            </label>
          );
        })}
      </div>
      <div class="pair mention-actions">
        <Button onClick={() => setChosen(isAll ? [] : mentions.map(({ key }) => key))}>
          {isAll ? t('Change none') : t('Change all')}
        </Button>
        <Button look="primary" onClick={finish}>
          {t('Save')}
        </Button>
      </div>
    </BottomSheet>
  );
}
