import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { typeInList } from '../../../games/fantasy/list/paper.ts';
import { type PaperRole, readPaper } from '../../../games/fantasy/list/paper-lines.ts';
import type { Chosen } from '../../../table/roles.ts';
import { dotted, format, t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { RolePicker } from '../../kit/RolePicker.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { useFantasy } from '../use-fantasy.ts';

/** A stray paste must not freeze the screen. */
const SHOWN = 100;

const roleNames = (): Record<PaperRole, string> => ({
  character: t('Character'),
  player: t('Player'),
  crossed: t('Crossed', { context: 'column' }),
  entry: t('An entry'),
  ignore: t('Ignore'),
});

export function PaperList({ onClose }: { onClose(): void }): VNode {
  const { table, act, bar } = useFantasy();
  const [text, setText, done] = useDraft(`paper ${table.id}`, '');
  const [chosen, setChosen] = useState<Chosen<PaperRole>>({});
  const { lines, parts } = useMemo(() => readPaper(text, chosen), [text, chosen]);
  const action = typeInList(text, chosen);
  const problem = lines.length > 0 && format(bar(action)?.reason);
  const add = async (): Promise<void> => {
    if (!(await act(action, t('Added {n, plural, one {# entry} other {# entries}}.', { n: lines.length })))) return;
    done();
    onClose();
  };
  return (
    <Form onSubmit={add}>
      <Field
        label={t('Type in a paper List')}
        lines={4}
        placeholder={t('Kisfal (Aino)\nx Mori (Ben)')}
        hint={t('One entry a line, from the top. An x in front means crossed off.')}
        value={text}
        onInput={setText}
      />
      <Rows label={t('As read')}>
        {lines.slice(0, SHOWN).map(({ character, player, crossed }, at) => (
          <Row
            key={at}
            title={crossed ? <s>{character}</s> : character}
            detail={dotted(player, crossed && t('crossed off'))}
          />
        ))}
      </Rows>
      {lines.length > SHOWN && <p class="soft">{t('And {n} more.', { n: lines.length - SHOWN })}</p>}
      {problem && <p class="problem">{problem}</p>}
      <Button look="primary" submit>
        {lines.length > 0 ? t('Add {n, plural, one {# entry} other {# entries}}', { n: lines.length }) : t('Add them')}
      </Button>
      {parts.length > 0 && <h3 class="eyebrow">{t('Not right?')}</h3>}
      <RolePicker parts={parts} names={roleNames()} onPick={(key, role) => setChosen({ ...chosen, [key]: role })} />
    </Form>
  );
}
