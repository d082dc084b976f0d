import { t } from '../../../words/t.ts';
import type { Topic } from '../../rules/RulesScreen.tsx';

export const topics = (): Topic[] => [
  {
    id: 'characters',
    title: t('Characters'),
    blocks: [
      t(
        'One of you is the game master, the GM, who plays the world and everyone in it. Each of the others plays one character.',
      ),
      t(
        'A character is a few traits in your own words, each with a number: “ferryman 4”, “I never forget a debt. 2”. Begin with three at most, and let one of them say what the character is or does.',
      ),
      {
        table: [
          [t('Value'), t('What it means')],
          ['1–2', t('A small thing')],
          ['3–4', t('It matters')],
          ['5', t('A real power')],
          ['6', t('So strong that it should seldom apply. Take one at most')],
        ],
      },
      t('Give the character something to strive for, best something that gets in another character’s way.'),
      t(
        'When the story has changed a character and the table agrees, change the sheet there and then. A season of practice is story enough.',
      ),
      { ruling: t('Nothing is labelled a flaw. A trait becomes one whenever an opponent finds a way to use it.') },
      { ruling: t('The GM’s characters can have any traits, and need no name.') },
    ],
  },
  {
    id: 'session',
    title: t('A session'),
    blocks: [
      t(
        'Start by marking who came. Then draw from the oracle, usually four entries: they are the stuff of today’s story, and the people in them are today’s characters.',
      ),
      t(
        'Some old characters come back. Count everyone here, the GM too, and halve it, rounding down. Go down the List until that many characters have returned, crossing each one off. Skip anyone whose player is away or has had a character back already; those entries wait where they are.',
      ),
      t(
        'The remaining players each make someone whom the draw mentions or hints at. If it hints at a named character that exists and that nobody is playing, they may take that one instead.',
      ),
      t(
        'Settle together where the story opens and what everyone wants, and play. At the end, harm is wiped, the sheets and the List are kept, and you note down what you learned about the world.',
      ),
      {
        ruling: t(
          'A returning character loses only the entry that brought it back. One of the GM’s fills a place too.',
        ),
      },
      { ruling: t('Someone else can be GM next time.') },
    ],
  },
  {
    id: 'claims',
    title: t('Claiming dice'),
    blocks: [
      t(
        'When characters do more than talk, be it a sword, a threat or a swindle, it is a conflict. It has two sides or more, and every character rolls six-sided dice of its own.',
      ),
      t(
        'Say which trait helps you and roll for it, starting with the one that fits best. Look at the dice, then claim another if you like. The conflict ends when nobody wants more, or has more.',
      ),
      {
        table: [
          [t('Claim'), t('Dice')],
          [t('A trait that plainly fits'), t('Its value')],
          [t('A trait that partly fits'), t('Half its value')],
          [t('An opponent’s trait, turned against them'), t('The same, and you roll them')],
          [t('One of your entries on the List'), t('1 to 3: see the List')],
        ],
      },
      t('A side that can find nothing at all to claim rolls a single die, and its opponents get twice their dice.'),
      { ruling: t('Halves round down, unless the table’s options say up. Each side can use a given trait once.') },
      {
        ruling: t(
          'A side says that it has nothing, and claims no traits afterwards. The others double once only, for traits and flaws but not for the List, and roll the extra dice for what they had claimed already.',
        ),
      },
    ],
  },
  {
    id: 'comparing',
    title: t('Comparing dice'),
    blocks: [
      t(
        'Opposing dice that match cancel out. Of what is left, the highest die wins, and every die of yours that tops all of a side’s dice is one success over that side.',
      ),
      t('Say you rolled 6 5 4 2 against 6 3 2. The sixes and twos cancel, leaving 5 4 against 3: two successes.'),
      t(
        'Allies neither add their dice together nor cancel each other. For each face, take the most that any one opponent rolled, and set aside that many of yours. So one enemy 5 cancels a 5 for you and for each ally.',
      ),
      t('A side has lost if anyone has a success over it.'),
      { ruling: t('Allies each keep their own successes.') },
      { ruling: t('If every die cancels, nobody has lost. Claim more, or leave it a stalemate.') },
    ],
  },
  {
    id: 'outcome',
    title: t('The outcome'),
    blocks: [
      t(
        'A winner shares out its successes among those that it beat, and suggests to each what happens to them. The suggestion can give, alter or take away a trait.',
      ),
      t(
        'The loser chooses: go along with it, or say no and take one harm for each success behind it. After a no, the thing does not happen and nothing is settled, so make an offer that they will want to take.',
      ),
      {
        ruling: t(
          'A die is spent once, on someone whose side it beats, or not at all. With three sides, the one in the middle both loses and spends.',
        ),
      },
    ],
  },
  {
    id: 'harm',
    title: t('Harm'),
    blocks: [
      t('Harm piles up until the session ends, and then it is gone.'),
      t(
        'You can only claim a trait whose value is above your harm, whether it is yours or an opponent’s. Your harm does not protect you: others can still turn your traits against you.',
      ),
      t(
        'Once harm reaches a character’s best trait, the character is out for the rest of the session: slain, locked up or fled. Its entries stay on the List, so it may yet be back.',
      ),
      { ruling: t('Harm is compared with the whole value, even when you claim half.') },
    ],
  },
  {
    id: 'list',
    title: t('The List'),
    blocks: [
      t(
        'Losing is how a character earns a future. After a conflict, named losers are written at the bottom of the List with their players, first the one who had the most successes spent on it. A character can be there many times.',
      ),
      {
        table: [
          [t('Table option'), t('Who is written down')],
          [t('Loses (the usual)'), t('All who lost')],
          [t('Suffers'), t('Losers who suffered for it')],
          [t('Accepts'), t('Losers who took a suggestion')],
          [t('Harmed'), t('Losers who took harm')],
        ],
      },
      t(
        'An entry brings its character back in a later session. Or trade it for dice now, once in a conflict, whatever your harm. Count only the uncrossed entries of people who are here.',
      ),
      {
        table: [
          [t('Cross off'), t('Dice')],
          [t('The top entry'), '3'],
          [t('One in between'), '2'],
          [t('The bottom entry'), '1'],
          [t('All of the character’s entries'), t('1 for each, and it may never return')],
        ],
      },
      { ruling: t('A lone entry is the top one. To suffer is to have a success spent on you.') },
      { ruling: t('Players’ characters count as named, and a nameless loser can be given a name on the spot.') },
      { ruling: t('Equal losers are written in the order that they joined the conflict, until the GM reorders them.') },
      {
        ruling: t(
          'A player who will not be back may let others play their character. When the List reaches it, anyone with no returning character may adopt it, entries and all. Until then its entries are neither top nor bottom.',
        ),
      },
    ],
  },
];
