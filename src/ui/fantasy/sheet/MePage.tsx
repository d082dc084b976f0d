import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { castOf } from '../../../games/fantasy/cast.ts';
import { rolesOf } from '../../../games/fantasy/opening/roles.ts';
import type { Character } from '../../../games/fantasy/state.ts';
import { t } from '../../../words/t.ts';
import { seatName } from '../../context/names.ts';
import { Button } from '../../kit/Button.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Rows } from '../../kit/Row.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { useFirst } from '../../kit/use-first.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { CharacterRow } from './CharacterRow.tsx';
import { MakeCharacter } from './NewCharacter.tsx';
import { SheetScreen } from './SheetScreen.tsx';

const GmPage = lazy(async () => (await import('../stage/GmPage.tsx')).GmPage);

/** "me/gm" is the GM's side for anyone, to prepare a session or to reach their secrets afterwards. */
export function MePage({ args: [side] }: { args: string[] }): VNode {
  const { state, seat, session, open } = useFantasy();
  const [showsRetired, setShowsRetired] = useState(false);
  const cast = castOf(state, session?.id);
  const mine = cast.filter((sheet) => sheet.seat === seat);
  const playing = mine.filter(({ id }) => rolesOf(state, session?.id, seat).some(({ character }) => character === id));
  const own = playing[0] ?? mine.find(({ named, left }) => named && !left);
  const retired = Object.values(state.characters).filter((sheet) => sheet.retired);
  const more = (
    <>
      {showsRetired && <Characters title={t('Retired')} sheets={retired} />}
      <div class="pair">
        <Button icon="plus" onClick={() => open(side === 'gm' ? 'new-character/gm' : 'new-character')}>
          {t('New character')}
        </Button>
        <Button onClick={() => open('arrive')}>{t('Bring your own character')}</Button>
        {retired.length > 0 && !showsRetired && (
          <Button onClick={() => setShowsRetired(true)}>{t('Retired ({n})', { n: retired.length })}</Button>
        )}
      </div>
    </>
  );
  if (side === 'gm' || session?.gm === seat) {
    return <GmPage back={side === 'gm'}>{more}</GmPage>;
  }
  const others = (
    <>
      <Characters title={t('Also yours')} sheets={mine.filter((sheet) => sheet !== own)} />
      <Characters title={t('At the table')} sheets={cast.filter((sheet) => sheet.seat !== seat)} />
      {more}
      <Button look="quiet" icon="lock" onClick={() => open('me/gm')}>
        {t('The GM’s side')}
      </Button>
    </>
  );
  if (own) {
    return (
      <SheetScreen key={own.id} sheet={own}>
        {others}
      </SheetScreen>
    );
  }
  return (
    <Screen title={seatName(state, seat)}>
      {mine.length === 0 && (
        <Panel title={t('Make your character')} aside={<RuleLink topic="characters" />}>
          <MakeCharacter />
        </Panel>
      )}
      {others}
    </Screen>
  );
}

function Characters({ title, sheets }: { title: string; sheets: Character[] }): VNode | null {
  const [shown, more] = useFirst(title, sheets, 12);
  if (sheets.length === 0) return null;
  return (
    <Panel title={title} quiet>
      <Rows>
        {shown.map((sheet) => (
          <CharacterRow key={sheet.id} sheet={sheet} />
        ))}
      </Rows>
      {more}
    </Panel>
  );
}
