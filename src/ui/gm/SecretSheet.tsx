import type { VNode } from 'preact';
import type { Id } from '../../log/ids.ts';
import { SECRET_KINDS, type Secret } from '../../table/stage/secret.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { useDraft } from '../kit/remembered.ts';
import { LineField, ReadAs } from './OneLine.tsx';
import { useSecrets, type Written } from './use-secrets.ts';

export const kindName = (kind: Secret['kind']): string =>
  ({ character: t('Character'), trait: t('Trait'), aim: t('Aim'), note: t('Note') })[kind];

interface Props {
  /** Without one, it is new. */
  secret?: Secret;
  /** Those who can have a secret trait or aim, the likeliest first. */
  owners: [id: Id, name: string][];
  onClose(): void;
}

export function SecretSheet({ secret, owners, onClose }: Props): VNode {
  const { table, game, state } = useTable();
  const { keep, forget } = useSecrets();
  const blank: Written = { kind: owners.length > 0 ? 'trait' : 'note', of: owners[0]?.[0] ?? null, text: '' };
  const [form, setForm, done] = useDraft(`secret ${secret?.id ?? table.id}`, secret ?? blank);
  const { kind, text } = form;
  const isOwned = kind === 'trait' || kind === 'aim';
  const of = isOwned ? form.of : null;
  const examples = {
    character: game.oneLine.character(),
    trait: game.oneLine.trait(),
    aim: t('Put her son on the throne'),
    note: t('The wine was never poisoned.'),
  };
  const isOwnerless = isOwned && !secret && !owners.some(([id]) => id === of);
  const Words = kind === 'character' ? LineField : Field;
  const finish = (): void => {
    done();
    onClose();
  };
  const save = async (): Promise<unknown> => !isOwnerless && (await keep({ ...form, of })) && finish();
  return (
    <BottomSheet title={t('A secret')} onClose={onClose}>
      <Form onSubmit={save}>
        {!secret && (
          <Chips
            label={t('What is it?')}
            hideLabel
            options={SECRET_KINDS.map((each) => [each, kindName(each)])}
            chosen={kind}
            onPick={(next) => setForm({ ...form, kind: next })}
          />
        )}
        {isOwned && !secret && (
          <Chips label={t('Whose?')} options={owners} chosen={of} onPick={(next) => setForm({ ...form, of: next })} />
        )}
        <Words
          label={t(
            '{kind, select, character {Secret character} trait {Secret trait} aim {Secret aim} other {Secret note}}',
            { kind },
          )}
          placeholder={examples[kind]}
          lines={kind === 'note' ? 4 : undefined}
          hint={t('On this phone only, and in its backup, until you reveal it.')}
          value={text}
          onInput={(next) => setForm({ ...form, text: next })}
        />
        {text && (kind === 'trait' || kind === 'character') && (
          <ReadAs game={game} state={state} kind={kind} text={text} />
        )}
        <Button
          look="primary"
          icon="lock"
          submit
          barred={isOwnerless && t('Choose whose it is, or make a character first.')}
        >
          {t('Keep it secret')}
        </Button>
        {secret && (
          <Button look="danger" onClick={() => forget(secret).then(finish)}>
            {t('Forget it')}
          </Button>
        )}
      </Form>
    </BottomSheet>
  );
}
