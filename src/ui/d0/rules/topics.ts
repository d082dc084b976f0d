import { t } from '../../../words/t.ts';
import type { Topic } from '../../rules/RulesScreen.tsx';

export const topics = (): Topic[] => [
  {
    id: 'characters',
    title: t('Characters'),
    blocks: [
      t(
        'One of you is the storyteller, the ST, who plays as many characters as the story needs and has the last word on what can be done and what applies.',
      ),
      t(
        'A character is a list of traits, a few words each: “Acrobat”. Attributes make a trait narrower and stronger: “parallel bar specialist”. An attribute only ever tells how the trait works, or why.',
      ),
      t(
        'The traits are sorted into columns, and a column’s rate sets how soon its traits come back once spent. Expect eight or more in the first column, and some ten spread over the rest.',
      ),
      {
        ruling: t(
          'A table begins with four columns: Primary (rate 2), Secondary (3), Tertiary (5) and Reserve (10). Their names, their number and their rates are table options.',
        ),
      },
    ],
  },
  {
    id: 'auctions',
    title: t('Auctions'),
    blocks: [
      t(
        'When interests clash, each character involved says what they are trying to do, and backs it with traits that are not spent.',
      ),
      {
        table: [
          [t('A trait with'), t('Is worth')],
          [t('no attributes'), '2'],
          [t('one', { context: 'attributes' }), '4'],
          [t('two'), t('8, and so on, doubling')],
          [t('any part that does not apply'), t('nothing', { context: 'attributes' })],
        ],
      },
      t(
        'Multiply the worths to get the bid’s value. The ST judges what applies, and then announces that the highest value has won. Until then nothing is decided.',
      ),
      t(
        'Winners and losers alike spend all that they bid. The ST may also leave a loser with a wound or another consequence.',
      ),
      {
        ruling: t(
          'A trait that the ST strikes out just drops from the bid, and is not spent. It does not turn the whole bid to 0: only an empty bid is worth that.',
        ),
      },
      {
        ruling: t(
          'The margin is how many doublings lie between the winner and the next best, so 32 against 8 wins by 2. Over an empty bid, every doubling counts.',
        ),
      },
      {
        ruling: t(
          'The ST settles a tie, by naming a winner or by letting those who tied raise. A raise adds to a bid and takes nothing back.',
        ),
      },
    ],
  },
  {
    id: 'sealed',
    title: t('Open or sealed'),
    blocks: [
      { ruling: t('Bids are normally made in plain view, so whoever bids later can answer what they see.') },
      {
        ruling: t(
          'The ST may seal an auction. The ST then commits their own bids first, and is the only one to see the others before the announcement. Declarations stay public.',
        ),
      },
    ],
  },
  {
    id: 'sacrifices',
    title: t('Sacrifices'),
    blocks: [
      t(
        'Nothing is out of reach for someone who will pay enough. A bidder can throw in a sacrifice: an eye, a good name, a friendship.',
      ),
      {
        ruling: t(
          'The ST turns it down or gives it a worth, ×2, ×4, ×8 and so on, and it then multiplies the bid as a trait would. Even a loser pays it. It remains on the sheet as a note, or as a trait lost for good.',
        ),
      },
    ],
  },
  {
    id: 'frames',
    title: t('Frames'),
    blocks: [
      t(
        'The story moves in action frames, as long or short as the scene wants: one exchange of blows, one retort. Any number of auctions fit in one. When the ST ends it, traits refresh.',
      ),
      { ruling: t('The ST can call a rest, which brings back every spent trait.') },
      { ruling: t('Each session counts its own frames, and they pass only for the characters who are in it.') },
    ],
  },
  {
    id: 'refresh',
    title: t('Refresh'),
    blocks: [
      t(
        'The designer offers five ways for traits to return, and the table picks one. Below, R is the rate of the trait’s column.',
      ),
      {
        table: [
          [t('Model'), t('How a spent trait returns')],
          [t('Fixed wait'), t('By itself, R frames after the one in which it was bid')],
          [t('Roll to return'), t('On a d100 below its column’s number, rolled after each frame. 00 counts as 100')],
          [t('Exact buyback'), t('Each frame gives points, which keep. Pay its column’s cost')],
          [t('Inexact buyback'), t('Pay the cost and roll among the column’s spent traits, or pay more and choose')],
          [
            t('Blind-auction buyback'),
            t(
              'Put points on any spent traits, and only then roll each one’s cost die. It returns if the bid is as high as the roll. Failed bids are lost too',
            ),
          ],
        ],
      },
      {
        ruling: t(
          'Fixed wait is the default. The designer calls it direct expiration, and the roll approximate expiration. The numbers are set to give all five about the same pace, and each is a table option. A frame gives 4 points. A trait costs R, or 2R when chosen under inexact buyback. The cost die has 2R sides. The d100 number is 100 ÷ R, rounded, plus 1: that is 51, 34, 21 and 11.',
        ),
      },
      { ruling: t('Blind bids are made once a frame. Points and rolls that are owed wait for as long as it takes.') },
    ],
  },
  {
    id: 'example',
    title: t('An example'),
    blocks: [
      t('In a crowd, a gunman pulls his revolver on a gymnast, and she dives for cover.'),
      t(
        'He bids Trickshot, whose two attributes (revolver specialist, quickdraw) both fit, for 8, and Steady Hand for 2. That makes 16. Professional Soldier is no use, since one of its attributes is about rifles.',
      ),
      t(
        'She bids Fast Reflexes for 2 and Fit as a Fiddle (from gymnastics training) for 4. That makes 8. Her Acrobat needs parallel bars, and there are none.',
      ),
      t('He wins by one doubling, and she is wounded.'),
    ],
  },
];
