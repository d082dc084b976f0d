import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Chips } from '../kit/choices.tsx';
import { Row } from '../kit/Row.tsx';

interface Props {
  name: string;
  ours: readonly { id: Id; name: string }[];
  /** Empty for someone new. */
  match: Id;
  onMatch(match: Id): void;
}

/** A row that says whether someone of the other table is one of ours. */
export function SameAs({ name, ours, match, onMatch }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const same = ours.find(({ id }) => id === match);
  return (
    <Row title={name} detail={same ? t('The same as {name} here', { name: same.name }) : t('New to this table')}>
      {ours.length > 0 && (
        <Button small label={t('Match {name}', { name })} onClick={() => setAsking(true)}>
          {t('Match')}
        </Button>
      )}
      {asking && (
        <BottomSheet title={name} onClose={() => setAsking(false)}>
          <Chips
            label={t('Who is that at this table?')}
            options={[['', t('Someone new')], ...ours.map(({ id, name }) => [id, name] as const)]}
            chosen={match}
            onPick={(picked) => {
              onMatch(picked);
              setAsking(false);
            }}
          />
        </BottomSheet>
      )}
    </Row>
  );
}
