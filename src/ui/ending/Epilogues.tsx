import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { endingOf, writeEpilogue } from '../../table/ending/ending.ts';
import { t } from '../../words/t.ts';
import type { StepProps } from '../context/ending.ts';
import { seatName } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Face } from '../faces/Face.tsx';
import { Panel } from '../kit/Panel.tsx';
import { Row, Rows } from '../kit/Row.tsx';
import { useWriters } from './use-writers.ts';
import { Writing } from './Writing.tsx';

export function Epilogues({ session, story: { cast }, args }: StepProps): VNode {
  const { state, game } = useTable();
  const Changes = game.ending.value?.Changes;
  const [writers] = useWriters(session);
  const [opened, setOpened] = useState<Id[]>(args);
  const { epilogues } = endingOf(state, session.id);
  // Whoever runs the game has many characters, and picks those that deserve one.
  const own = cast.filter(
    ({ character, seat, isGms }) => opened.includes(character) || (!isGms && writers.includes(seat ?? '')),
  );
  const others = cast.filter((player) => !own.includes(player));
  return (
    <>
      {own.map(({ character, name, aim }) => (
        <div class="stack" key={character}>
          <div class="farewell">
            <Face of={character} size="portrait" />
            <h2>
              <bdi>{name}</bdi>
            </h2>
            {aim && (
              <p class="voice" dir="auto">
                {aim}
              </p>
            )}
          </div>
          <Writing
            label={t('What becomes of {name}?', { name })}
            placeholder={t('Years later…')}
            draft={`epilogue ${session.id} ${character}`}
            held={epilogues[character]}
            write={(text, replaces) => writeEpilogue(session.id, character, text, replaces)}
          />
          {Changes && <Changes session={session.id} character={character} />}
        </div>
      ))}
      {others.length > 0 && (
        <Panel title={own.length > 0 ? t('The others') : t('Tap anyone to write theirs')} quiet>
          <Rows>
            {others.map(({ character, name, seat }) => (
              <Row
                key={character}
                face={<Face of={character} />}
                title={name}
                detail={epilogues[character]?.value || `${seatName(state, seat)} · ${t('nothing written yet')}`}
                onClick={() => setOpened([...opened, character])}
              />
            ))}
          </Rows>
        </Panel>
      )}
      {cast.length === 0 && <p class="soft">{t('No character has played in this session.')}</p>}
    </>
  );
}
