import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Id } from '../../log/ids.ts';
import { givePronouns, pronounsOf } from '../../table/care/pronouns.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { TextSheet } from '../kit/TextSheet.tsx';

/** A seat's or a character's, which a tap changes. */
export function Pronouns({ of, small }: { of: Id; small?: boolean }): VNode {
  const { state, act } = useTable();
  const [isEditing, setEditing] = useState(false);
  const pronouns = pronounsOf(state, of);
  return (
    <>
      <Button class="pronouns" small={small} look={small ? 'quiet' : undefined} onClick={() => setEditing(true)}>
        {pronouns && <span class={small ? 'spoken' : undefined}>{t('Pronouns:')} </span>}
        <bdi>{pronouns || t('Add pronouns')}</bdi>
      </Button>
      {isEditing && (
        <TextSheet
          title={t('Pronouns')}
          label={t('Such as she/her, he/him or they/them')}
          draft={`pronouns ${of}`}
          initial={pronouns}
          onSubmit={(text) => act(givePronouns(of, text))}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
