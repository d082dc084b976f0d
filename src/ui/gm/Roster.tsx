import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { isGms } from '../../table/character/holders.ts';
import { partLine } from '../../table/stage/one-line.ts';
import type { Secret } from '../../table/stage/secret.ts';
import { longestWaiting } from '../../table/stage/sides.ts';
import { isContest } from '../../table/story/moment.ts';
import { t } from '../../words/t.ts';
import { nameOf } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Button } from '../kit/Button.tsx';
import { Screen } from '../kit/Screen.tsx';
import { Cast } from '../stage/Cast.tsx';
import type { CastRow, StageModel } from '../stage/model.ts';
import { useStageStory } from '../story/use-stage-story.ts';
import { OneLine } from './OneLine.tsx';
import { SecretRow } from './SecretRow.tsx';
import { SecretSheet } from './SecretSheet.tsx';
import { type Kept, useSecrets } from './use-secrets.ts';

const PAGE = 24;

interface Props {
  model: StageModel;
  back?: boolean;
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

/** Those in today's story, with the others folded away under them. */
function Folded({ rows, ...cast }: ComponentProps<typeof Cast>): VNode {
  const [unfolded, setUnfolded] = useState(0);
  const isShown = ({ id, isOn }: CastRow): boolean => isOn || !!cast.under?.(id);
  const off = rows.filter((row) => !isShown(row)).reverse();
  return (
    <Cast {...cast} rows={[...rows.filter(isShown), ...off.slice(0, unfolded)]}>
      {off.length > unfolded && (
        <Button small look="quiet" icon="down" onClick={() => setUnfolded(2 * unfolded + PAGE)}>
          {t('Off stage ({n})', { n: off.length - unfolded })}
        </Button>
      )}
    </Cast>
  );
}

/** The GM's side: their characters and secrets, and how everyone stands. */
export function Roster({ model: { rows, stage }, back, dock, children }: Props): VNode {
  const { state, game, open } = useTable();
  const { moments } = useStageStory(stage);
  const { kept } = useSecrets();
  const [editing, setEditing] = useState<Secret | 'new' | null>(null);
  const gms = rows.filter(({ id }) => isGms(state, stage, id));
  const players = rows.filter(({ id }) => !isGms(state, stage, id));
  const playing = players.filter(({ isOn }) => isOn);
  const waiting = longestWaiting(
    playing.map(({ id }) => id),
    moments.filter(isContest).map(({ who }) => who),
  ).slice(0, PAGE);
  const hidden = kept.filter(({ kind }) => kind === 'character');
  const named = ({ id }: CastRow): [Id, string] => [id, nameOf(state, id)];
  const owners = [
    ...gms
      .filter(({ isOn }) => isOn)
      .map(named)
      .reverse(),
    ...hidden.map(({ id, text }): [Id, string] => [id, partLine(text)[0]]),
    ...playing.map(named),
  ];

  const row = (secret: Kept): VNode => <SecretRow key={secret.id} secret={secret} onEdit={setEditing} />;
  const under = (id: Id): VNode[] | null => {
    const own = kept.filter(({ of }) => of === id);
    return own.length > 0 ? own.map(row) : null;
  };
  const loose = kept.filter(({ of }) => ![...rows, ...hidden].some(({ id }) => id === of));
  const toSheet = ({ id }: CastRow): void => open(`character/${id}`);

  return (
    <Screen title={t('The {runner}’s side', { runner: game.runner })} back={back} dock={dock}>
      <OneLine />
      {gms.length > 0 && <h2 class="eyebrow">{t('Yours')}</h2>}
      <Folded label={t('Yours')} rows={gms} onTap={toSheet} under={under} />
      {players.length > 0 && <h2 class="eyebrow">{t('The players’')}</h2>}
      <Folded label={t('The players’')} rows={players} onTap={toSheet} under={under} />
      {waiting[0] && (
        <p class="line soft">
          <Face of={waiting[0]} size="small" />
          {t('{names} {n, plural, one {has} other {have}} gone longest without a conflict.', {
            names: waiting.map((id) => nameOf(state, id)),
            n: waiting.length,
          })}
        </p>
      )}
      <section class="secrets" aria-label={t('Secrets')}>
        <div class="line">
          <div class="grow">
            <h2 class="eyebrow">{t('Secrets')}</h2>
            <p class="soft">{t('On this phone only, until you reveal them.')}</p>
          </div>
          <Button small icon="plus" label={t('New secret')} onClick={() => setEditing('new')}>
            {t('Secret')}
          </Button>
        </div>
        {loose.map((secret) => [row(secret), under(secret.id)])}
      </section>
      <Button icon="scroll" onClick={() => open('prepare')}>
        {t('Prepare a session')}
      </Button>
      {children}
      {editing && (
        <SecretSheet
          secret={editing === 'new' ? undefined : editing}
          owners={owners}
          onClose={() => setEditing(null)}
        />
      )}
    </Screen>
  );
}
