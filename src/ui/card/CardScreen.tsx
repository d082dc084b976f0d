import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../table/card/card.ts';
import { t } from '../../words/t.ts';
import { BottomSheet } from '../kit/BottomSheet.tsx';
import { Button } from '../kit/Button.tsx';
import { Screen } from '../kit/Screen.tsx';
import { canShareFiles, saveFile } from '../kit/save-file.ts';
import { shareText } from '../kit/share-text.ts';
import { QrCode } from '../sync/QrCode.tsx';
import type { CardText } from './card-text.ts';
import { MOST_IN_A_CODE } from './picture.ts';
import { linkTo, usePicture } from './use-picture.ts';
import '../print/print.css';
import './card.css';

interface Props {
  card: Card;
  shows: CardText;
  story?: string;
  /** The address of its portrait, which is drawn on the card and left out of its code. */
  portrait?: string;
  /** Above the picture. It then holds the next move. */
  children?: ComponentChildren;
}

/** A card, and the ways to take it home. */
export function CardScreen({ card, shows, story = '', portrait, children }: Props): VNode {
  const picture = usePicture(card, shows, story, portrait);
  const [showsCode, setShowsCode] = useState(false);
  const { name, aim, traits } = shows;
  const link = linkTo(card);
  const isTooLong = link.length > MOST_IN_A_CODE;
  const drawing = !picture && t('The card is still being drawn.');

  const save = (): unknown => picture && saveFile(name, 'png', picture.blob, 'image/png');
  const shareLink = (): unknown => shareText(name, link);
  // The picture goes alone: some iOS apps drop one that comes with text.
  const share = (): unknown =>
    picture && canShareFiles() ? saveFile(name, 'png', picture.blob, 'image/png', 'share') : shareLink();
  const dock = (
    <div class="pair">
      <Button barred={drawing} onClick={() => window.print()}>
        {t('Print')}
      </Button>
      <Button barred={drawing} onClick={save}>
        {t('Save')}
      </Button>
      <Button look={children ? undefined : 'primary'} barred={drawing} onClick={share}>
        {t('Share')}
      </Button>
    </div>
  );
  const code = !isTooLong && (
    <Button small look="quiet" onClick={() => setShowsCode(true)}>
      {t('Code')}
    </Button>
  );
  const said = [aim, traits.map((trait) => `${trait.name} ${trait.dice ?? ''}`.trim()).join(', '), story];
  return (
    <Screen title={name} subtitle={t('A card to take home')} back dock={dock} actions={code}>
      {children}
      {isTooLong && (
        <p class="problem">{t('This sheet is too long for a QR code. Share its link, which holds it all.')}</p>
      )}
      <div class="paper keepsake">
        {picture && (
          <img src={picture.url} alt={[t('The card of {name}', { name }), ...said].filter(Boolean).join('. ')} />
        )}
      </div>
      <Button onClick={shareLink}>{t('Share its link')}</Button>
      <p class="soft centred">{t('The code needs no network, and lets nobody into a table.')}</p>
      {showsCode && (
        <BottomSheet title={name} onClose={() => setShowsCode(false)}>
          <QrCode data={link} label={t('The code of {name}', { name })} />
          <p class="soft centred">{t('At the other table, open Me and tap Bring your own character.')}</p>
        </BottomSheet>
      )}
    </Screen>
  );
}
