import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardOf } from '../../table/card/card.ts';
import { pictureOn } from '../../table/pictures/picture.ts';
import { pagesOf } from '../../table/world/pages.ts';
import { language, t } from '../../words/t.ts';
import { wording } from '../context/names.ts';
import { useTable } from '../context/use-table.ts';
import { Empty } from '../kit/Panel.tsx';
import { Screen } from '../kit/Screen.tsx';
import { usePictureUrl } from '../pictures/use-picture.ts';
import { linesOfStory } from '../world/telling.ts';
import { CardScreen } from './CardScreen.tsx';
import { textOn } from './card-text.ts';

/** The card of one of this table's characters, as it was when the page opened: a code must hold still to be scanned. */
export function CardPage({ args: [named = ''] }: { args: string[] }): VNode {
  const { table, state, game } = useTable();
  const { log } = table;
  const id = state.merged[named] ?? named;
  const shown = useMemo(() => {
    const card = log && cardOf(log, game.rules, id);
    if (!card) return null;
    const page = pagesOf(state, game.rules, wording).find((one) => one.id === id);
    return { card, shows: textOn(card, game.rules), story: page && linesOfStory(page)[0] };
  }, [log, id, language.value]);
  const portrait = usePictureUrl(pictureOn(state, id));
  if (shown) return <CardScreen {...shown} portrait={portrait} />;
  return (
    <Screen title={t('Card')} back>
      {log && (
        <Empty icon="person" title={t('A card needs a name')}>
          <p>{t('Name the character on their sheet first.')}</p>
        </Empty>
      )}
    </Screen>
  );
}
