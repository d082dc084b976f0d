import type { VNode } from 'preact';
import { makeFromLine, readTraits } from '../../../games/d0/on-stage.ts';
import type { D0State } from '../../../games/d0/state.ts';
import { addTraits } from '../../../games/d0/traits.ts';
import { traitDoublings } from '../../../games/d0/value.ts';
import { tellLine } from '../../../table/stage/beats.ts';
import { partLine } from '../../../table/stage/one-line.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import type { Pen } from '../../gm/pen.ts';
import { Roster } from '../../gm/Roster.tsx';
import { Button } from '../../kit/Button.tsx';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import { useStage } from './use-stage.tsx';

export function GmPage({ back }: { back: boolean }): VNode {
  const { state, clock, open } = useD0();
  const read = (text: string): string[] =>
    readTraits(state, text).map(({ name, attributes }) => `${name} ×${shortWorth(traitDoublings(attributes.length))}`);
  const pen: Pen<D0State> = {
    examples: { character: t('Dutch: Brawler ++, Tough'), trait: t('The sheriff’s brother +') },
    read(kind, text) {
      const [name, traits] = partLine(text);
      return kind === 'trait' ? read(text) : [name, ...read(traits)];
    },
    character: makeFromLine,
    trait: (character, text) => addTraits(character, readTraits(state, text)),
    // A d0 sheet has no place for an aim, so it is told in the story.
    aim: (character, text) => tellLine(`${nameOf(state, character)}: ${text}`),
  };
  return (
    <Roster model={useStage(clock)} pen={pen as Pen} back={back}>
      <Button icon="plus" onClick={() => open('write')}>
        {t('Write a character')}
      </Button>
      <Button onClick={() => open('arrive')}>{t('Bring a character')}</Button>
    </Roster>
  );
}
