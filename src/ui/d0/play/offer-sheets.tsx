// What a bidder says besides tapping traits.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bidOf } from '../../../games/d0/auctions.ts';
import { declare, leaveAuction } from '../../../games/d0/bids.ts';
import type { Character } from '../../../games/d0/state.ts';
import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { format, t } from '../../../words/t.ts';
import { traitName } from '../../context/names.ts';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Chips } from '../../kit/choices.tsx';
import { Field, Form } from '../../kit/Field.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { useDraft } from '../../kit/remembered.ts';
import { characterName, traitCalled } from '../names.ts';
import { useD0 } from '../use-d0.ts';
import type { Bidding } from './bidding.ts';

export interface BidderProps {
  character: Character;
  bidding: Bidding;
  onClose(): void;
}

export function AttemptSheet({ character, bidding: { auction }, onClose }: BidderProps): VNode {
  const { act, bar } = useD0();
  const bid = bidOf(auction, character.id);
  const [text, setText, done] = useDraft(`attempt ${character.id}`, bid?.declared ?? '');
  const save = async (): Promise<void> => {
    if (!(await act(declare(auction?.id ?? null, character.id, text)))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('{name} tries to…', { name: characterName(character) })} onClose={onClose}>
      <Form onSubmit={save}>
        <Field
          label={t('What they attempt')}
          placeholder={t('Dives behind the fruit cart')}
          hint={auction?.seal ? t('Everyone sees this: only the bid is sealed.') : t('Saying it aloud is enough.')}
          value={text}
          onInput={setText}
          focus
        />
        <Button look="primary" submit>
          {bid || text.trim() ? t('Tell the table') : t('Join with no words')}
        </Button>
      </Form>
      {auction && bid && (
        <Button
          look="danger"
          barred={format(bar(leaveAuction(auction.id, character.id))?.reason)}
          onClick={() =>
            act(leaveAuction(auction.id, character.id), t('{name} is out.', { name: characterName(character) })).then(
              onClose,
            )
          }
        >
          {t('Leave this auction')}
        </Button>
      )}
    </BottomSheet>
  );
}

export function SacrificeSheet({ character, bidding, onClose }: BidderProps): VNode {
  const { state } = useD0();
  const [form, setForm, done] = useDraft(`sacrifice ${character.id}`, { text: '', trait: null as Id | null });
  const { sacrifices } = bidding.offerOf(character);
  const [listing, setListing] = useState(false);
  const { trait } = form;
  const lostName = trait ? traitCalled(state, character.id, trait) : '';
  const text = form.text.trim() || lostName;
  const offer = async (): Promise<void> => {
    if (!text || !(await bidding.move(character, { do: 'offer', text, trait }))) return;
    done();
    onClose();
  };
  return (
    <BottomSheet title={t('{name} sacrifices', { name: characterName(character) })} onClose={onClose}>
      {sacrifices.length > 0 && (
        <Rows label={t('Offered')}>
          {sacrifices.map(({ text }) => (
            <Row key={text} title={text}>
              <Button
                small
                label={t('Take back {text}', { text })}
                onClick={() => bidding.move(character, { do: 'withdraw', text })}
              >
                {t('Take back')}
              </Button>
            </Row>
          ))}
        </Rows>
      )}
      <Form onSubmit={offer}>
        <Field
          label={t('What they give up')}
          placeholder={lostName || t('My right hand')}
          hint={t('The ST prices it. It is paid win or lose, and stays on the sheet.')}
          value={form.text}
          onInput={(typed) => setForm({ ...form, text: typed })}
        />
        {!listing && !trait && (
          <Button look="quiet" onClick={() => setListing(true)}>
            {t('Give up a trait for good')}
          </Button>
        )}
        {(listing || trait) && (
          <Chips
            label={t('The trait that is lost for good')}
            options={traitsOf(character).flatMap(({ id, lost, value }) =>
              lost ? [] : [[id, traitName(character, value.name)] as const],
            )}
            chosen={trait}
            onPick={(id) => setForm({ ...form, trait: id === trait ? null : id })}
          />
        )}
        <Button look="primary" submit barred={!text && t('Say what is given up, or pick a trait.')}>
          {t('Offer it')}
        </Button>
      </Form>
    </BottomSheet>
  );
}
