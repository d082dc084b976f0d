import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dirOf, t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Toggle } from '../kit/choices.tsx';
import { useFirst } from '../kit/use-first.tsx';
import { type Edit, editor, type Mention, mentionsIn } from './mentions.ts';
import type { Pace } from './pace.ts';
import { usePace } from './use-pace.tsx';
import './publish.css';

export interface Publishing {
  /** Whether what the app knows of the players goes in. It starts false. */
  namesPlayers: boolean;
  toggle: VNode;
  /** Saves what `write` gives: at once, unless some of it may name a player. `sheet` then asks first. */
  publish<Content>(
    write: (edit: Edit, pace: Pace) => Content | Promise<Content>,
    save: (content: Content, pace: Pace) => unknown,
  ): void;
  sheet: VNode | null;
  /** Shows the progress of whatever is done at that `pace`. */
  bar: VNode;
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
  const { run, bar } = usePace();
  const publish: Publishing['publish'] = (write, save) =>
    run(async (pace) => {
      const log = table.log ?? (await table.whenLive());
      if (!log) return;
      const finish = async (edit: Edit, pace: Pace): Promise<unknown> => save(await write(edit, pace), pace);
      const mentions = namesPlayers ? [] : await mentionsIn(log, (edit) => write(edit, pace));
      if (mentions.length === 0) return finish(String, pace);
      const changing = (chosen: ReadonlySet<string>): Edit => editor(log, ({ key }) => chosen.has(key));
      setAsking({ mentions, save: (chosen) => run((pace) => finish(changing(new Set(chosen)), pace)) });
    });
  return {
    namesPlayers,
    publish,
    bar,
    toggle: (
      <Toggle label={t('Leave out players’ names')} checked={!namesPlayers} onChange={(on) => setNamesPlayers(!on)} />
    ),
    sheet: asking && <MentionsSheet {...asking} onClose={() => setAsking(null)} />,
  };
}

function MentionsSheet({ mentions, save, onClose }: Asking & { onClose(): void }): VNode {
  const [chosen, setChosen] = useState<string[]>([]);
  const [shown, more] = useFirst('mentions', mentions, 50);
  const isAll = chosen.length === mentions.length;
  const finish = (): void => {
    onClose();
    save(chosen);
  };
  return (
    <BottomSheet title={t('These may name a player')} onClose={onClose}>
      <p class="soft">{t('Tap one to change it in the file. The rest stay as they were typed.')}</p>
      <div>
        {shown.map(({ key, before, name, after, replacement }) => {
          const isChosen = chosen.includes(key);
          const flip = (): void => setChosen(isChosen ? chosen.filter((other) => other !== key) : [...chosen, key]);
          return (
            <label key={key} class="toggle mention">
              <input type="checkbox" checked={isChosen} onChange={flip} />
              <span class="grow" dir={dirOf(before + name + after)}>
                {before}
                <b>{isChosen ? replacement : name}</b>
                {after}
              </span>
            </label>
          );
        })}
      </div>
      {more}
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
