import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Field } from '../kit/Field.tsx';

interface Props {
  /** "the ferryman = Osk: strong;his passenger", untrimmed, since it is being typed. */
  value: string;
  onInput(value: string): void;
}

/** A row's characters, with an empty field for one more. Each can be given a name and traits. */
export function CastFields({ value, onInput }: Props): VNode {
  const written = value.replace(/;+$/, '');
  const people = [...(written ? written.split(';') : []), ''].map((one) => one.split(/ = (.*)/s));
  const change = (at: number, part: string, cast: string): void =>
    onInput(
      people
        .with(at, [part, cast.replaceAll(';', ',')])
        .map(([who, how]) => (how ? `${who} = ${how}` : who))
        .join(';'),
    );
  return (
    <>
      {people.map(([part = '', cast = ''], at) => (
        <div key={at} class="stack">
          <Field
            label={t('Character {n} (optional)', { n: at + 1 })}
            placeholder={t('the ferryman')}
            value={part}
            onInput={(typed) => change(at, typed, cast)}
          />
          {(part || cast) && (
            <Field
              label={t('Name and traits of character {n}', { n: at + 1 })}
              placeholder={t('Osk: knows every shoal, cannot swim')}
              value={cast}
              onInput={(typed) => change(at, part, typed)}
            />
          )}
        </div>
      ))}
    </>
  );
}
