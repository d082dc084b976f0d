import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usesPoints } from '../../games/d0/models.ts';
import { doublingsOf, inColumn } from '../../games/d0/sheet.ts';
import type { Character } from '../../games/d0/state.ts';
import type { Id } from '../../log/ids.ts';
import { traitsOf } from '../../table/character/record.ts';
import { t } from '../../words/t.ts';
import { traitName } from '../context/names.ts';
import { Face } from '../faces/Face.tsx';
import { Chips } from '../kit/choices.tsx';
import { tableName } from '../kit/table-name.ts';
import { Blanks, Paper, PrintScreen } from '../print/Paper.tsx';
import { markText } from '../story/sentences.ts';
import { characterName, columnName } from './names.ts';
import { modelNotes } from './options/model-notes.ts';
import { attributesText, modelName, returnText, termsText, worthText } from './phrases.ts';
import { markDetail } from './sheet/Marks.tsx';
import { useD0 } from './use-d0.ts';

const BLANK = '';

export function PrintPage(): VNode {
  const { state } = useD0();
  const characters = Object.values(state.characters).filter(({ retired }) => !retired);
  const players = characters.flatMap(({ id, seat }) => (seat ? id : []));
  const [chosen, choose] = useState<Id[]>(players.length > 0 ? players : [BLANK]);
  return (
    <PrintScreen>
      <Chips
        label={t('Sheets to print')}
        options={[
          ...characters.map((character) => [character.id, characterName(character)] as const),
          [BLANK, t('A blank sheet')],
        ]}
        face={(id) => id !== BLANK && <Face of={id} size="small" />}
        chosen={(id) => chosen.includes(id)}
        onPick={(id) => choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id])}
      />
      {chosen.map((id) => (
        <PrintedSheet key={id} character={state.characters[id]} />
      ))}
    </PrintScreen>
  );
}

function PrintedSheet({ character }: { character: Character | undefined }): VNode {
  const { state } = useD0();
  const { model, columns, pointsPerFrame } = state;
  const traits = character ? traitsOf(character) : [];
  const marks = character?.marks.filter(({ mended }) => !mended) ?? [];
  return (
    <Paper
      title={character ? characterName(character) : t('Name:')}
      face={character && <Face of={character.id} />}
      aside={tableName(state.name)}
      columns
    >
      {columns.map((column, at) => (
        <div key={column.id} class="boxed">
          <h3 dir="auto">{columnName(column)}</h3>
          <p class="soft">
            {t('Rate {rate}', { rate: column.rate })} · {termsText(state, column)}
          </p>
          {inColumn(state, traits, column).map((trait) => {
            const [name, { attributes }] = [traitName(character, trait.value.name), trait.value];
            const status = returnText(state, trait);
            return (
              <p key={trait.id} dir="auto">
                {status ? '☒' : '☐'} <b>{name}</b> ×{worthText(doublingsOf(trait))}
                <span class="soft">
                  {' '}
                  {[attributesText(attributes), status !== termsText(state, column) && status]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </p>
            );
          })}
          <Blanks lines={character ? 1 : at === 0 ? 14 : 6} />
        </div>
      ))}
      <div class="boxed">
        <h3>{t('Wounds and sacrifices')}</h3>
        {marks.map((mark) => (
          <p key={mark.id} dir="auto">
            {markText(mark.text)} <span class="soft">{markDetail(state, character?.id ?? BLANK, mark)}</span>
          </p>
        ))}
        <Blanks lines={3} />
      </div>
      <div class="boxed">
        <h3>{modelName(model)}</h3>
        <p class="soft">
          {t(
            'A trait is worth 2, doubled for each attribute, if all of it applies. Multiply those that you bid, and cross their boxes.',
          )}{' '}
          {modelNotes(model).how}
        </p>
        {usesPoints(model) && (
          <p>
            {t('{n, plural, one {# point} other {# points}} a frame. Points: {points}', {
              n: pointsPerFrame,
              points: character?.points ?? '',
            })}
          </p>
        )}
      </div>
    </Paper>
  );
}
