import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roll } from '../../app/random.ts';
import { cardIndex, DECK_SIZE, RANKS, SUITS } from '../../oracle/cards.ts';
import type { Mix } from '../../oracle/draw.ts';
import { type Entry, entryAt } from '../../oracle/entry.ts';
import { isPack, type Numbering, numberingOf, rowFor, rowsByCard } from '../../oracle/numbering.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Chips, NumberKeys } from '../kit/choices.tsx';
import { Field, Form } from '../kit/Field.tsx';
import { toast } from '../kit/toast.tsx';
import { rollingAdvice } from './advice.ts';
import { retoldTitle } from './retold.ts';
import './oracle.css';

const MOST_KEYS = 20;

/** Takes a real card or a real roll, and gives the entry that it stands for. */
export function RealDraw({ mix, onEntry }: { mix: Mix; onEntry(entry: Entry): unknown }): VNode | null {
  const [picked, setPicked] = useState<string>();
  const [means, setMeans] = useState<'card' | 'dice'>();
  const table = (mix.sources.find((source) => source.table.id === picked) ?? mix.sources[0])?.table;
  if (!table) return null;

  const numbering = numberingOf(table);
  const cards = rowsByCard(numbering);
  const byCard =
    cards && (means ?? (table.rows.length === DECK_SIZE || isPack(table.dice) ? 'card' : 'dice')) === 'card';
  const take = (row: number, miss: string): void => {
    const entry = entryAt(table, row, mix.tables, roll);
    if (entry) onEntry(entry);
    else toast(miss);
  };
  return (
    <div class="stack">
      {mix.sources.length > 1 && (
        <Chips
          label={t('From', { context: 'deck or table' })}
          options={mix.sources.map((source) => [source.table.id, retoldTitle(source.table)])}
          chosen={table.id}
          onPick={(id) => setPicked(id)}
        />
      )}
      {cards && (
        <Chips
          label={t('With', { context: 'a card or dice' })}
          options={
            [
              ['card', t('A card')],
              ['dice', t('Dice')],
            ] as const
          }
          chosen={byCard ? 'card' : 'dice'}
          onPick={(chosen) => setMeans(chosen)}
        />
      )}
      {byCard ? (
        <CardKeys onCard={(card) => take(cards[card] ?? -1, t('That card has no row in this deck. Draw another.'))} />
      ) : (
        <RollKeys
          numbering={numbering}
          onRoll={(rolled) => take(rowFor(numbering, rolled), t('No row has {rolled}. Roll again.', { rolled }))}
        />
      )}
    </div>
  );
}

const suitName = (suit: string | undefined): string =>
  t('{suit, select, spades {spades} hearts {hearts} diamonds {diamonds} other {clubs}}', { suit });

function CardKeys({ onCard }: { onCard(card: number): void }): VNode {
  const [suit, setSuit] = useState(0);
  return (
    <>
      <fieldset class="keys oracle-suits" aria-label={t('Suit')}>
        {SUITS.map(({ sign, name }, index) => (
          <button
            key={name}
            type="button"
            class="key"
            aria-label={suitName(name)}
            aria-pressed={index === suit}
            onClick={() => setSuit(index)}
          >
            {sign}
          </button>
        ))}
      </fieldset>
      <fieldset class="keys oracle-ranks" aria-label={t('Card')}>
        {RANKS.map((rank, index) => (
          <button
            key={rank}
            type="button"
            class="key"
            aria-label={t('{rank} of {suit}', { rank, suit: suitName(SUITS[suit]?.name) })}
            onClick={() => onCard(cardIndex(suit, index))}
          >
            {rank}
            {SUITS[suit]?.sign}
          </button>
        ))}
      </fieldset>
    </>
  );
}

function RollKeys({ numbering, onRoll }: { numbering: Numbering; onRoll(rolled: number): void }): VNode {
  const [typed, setTyped] = useState('');
  const { min, max } = numbering.dice;
  const advice = rollingAdvice(numbering);
  if (max - min < MOST_KEYS) {
    return (
      <>
        <p class="soft">{advice}</p>
        <NumberKeys label={t('What you rolled')} from={min} to={max} onPick={onRoll} />
      </>
    );
  }
  const submit = (): void => {
    const digits = typed.normalize('NFKC').trim();
    if (/^\d+$/.test(digits)) onRoll(Number(digits));
    else toast(t('Type the number that you rolled.'));
    setTyped('');
  };
  return (
    <Form onSubmit={submit}>
      <Field label={t('What you rolled')} hint={advice} value={typed} onInput={setTyped} numeric />
      <Button look="primary" submit>
        {t('Look it up')}
      </Button>
    </Form>
  );
}
