import type { ComponentChildren, VNode } from 'preact';
import { makeFromLine, readLine, readTrait } from '../../../games/fantasy/one-line.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { addTrait } from '../../../games/fantasy/traits.ts';
import { writeOnSheet } from '../../../table/character/events.ts';
import { t } from '../../../words/t.ts';
import type { Pen } from '../../gm/pen.ts';
import { Roster } from '../../gm/Roster.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { useStage } from './use-stage.tsx';

const traitText = ({ name, value }: { name: string; value: number }): string => `${name} · ${value}`;

export function GmPage(props: { back?: boolean; children?: ComponentChildren }): VNode {
  const { seat, session } = useFantasy();
  const pen: Pen<FantasyState> = {
    examples: { character: t('Vesna: poisoner 5, proud 3'), trait: t('the prince’s mother 4') },
    read(kind, text) {
      if (kind === 'trait') return [traitText(readTrait(text))];
      const { name, named, traits, aim } = readLine(text);
      return [named ? name : t('{name} (nameless)', { name }), ...traits.map(traitText), aim].filter(Boolean);
    },
    character: (line) => makeFromLine(session?.id, seat ?? '', line),
    trait(character, text) {
      const { name, value } = readTrait(text);
      return addTrait(character, name, value);
    },
    aim: (character, text) => writeOnSheet(character, 'aim', text),
  };
  return <Roster model={useStage(session)} pen={pen as Pen} {...props} />;
}
