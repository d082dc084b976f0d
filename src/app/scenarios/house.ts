import type { D0Script } from '../../games/d0/alone/script.ts';
import { t } from '../../words/t.ts';
import { d0Script, person } from './writing.ts';

// biome-ignore format: a line for each thing that is said
export const house = (): D0Script => d0Script({
  key: 'house',
  genre: 'today',
  title: t('Fifty Years on Red'),
  pitch: t('Rob a casino that does not play for money.'),
  situation: t('Your friend Benny went to a casino under the car park last night. He was twenty-nine. This morning he is seventy-nine.'),
  truth: t('The casino on level minus nine plays for years, and keeps them as chips. Madame Sable lost all of her own here in 1926, and has lived on the takings since, a night at a time. She owns nothing and cannot leave. Benny’s fifty are cashed at dawn.'),
  ready: [
    person('Marlo', 'magnifying-glass', t('Ex-detective (misses nothing; seen worse), Interrogator (long silences), Dogged / Brawler (fights dirty), Sober / Owes Benny (he took the blame)')),
    person('Dee', 'fox-head', t('Con artist (always has a plan; never blinks), Charming (remembers names), Well dressed / Light fingers (locks and pockets), Quick / Benny’s sister (she raised him)')),
    person('Sunil', 'stethoscope', t('Night nurse (calm in a crisis; knows death well), Bedside manner (a kind voice), Never sleeps / Strong back (lifts dead weight), Practical / In love (has not told Benny)')),
    person('Oona', 'steering-wheel', t('Taxi driver (knows every way in; unshockable), Talks and talks (nobody gets a word in), Nosy / Tyre iron (opens most things), Sixty and fit / Her fault (she drove him there)')),
  ],
  others: [
    person('Lyle', 'fist', t('Doorman (has heard it all), The guest list, Enormous'), t('Looks sixty. Is nineteen, and working off a bad night.')),
    person('Tally', 'hourglass', t('Counts the chips (too many arms), Hears a heartbeat, Never blinks'), t('Never show all of it. It counts under its breath.')),
    person('Morley', 'death-skull', t('Cleaned out (nothing left to lose), Smells youth, Fifty friends'), t('Dust in evening dress. He only wants to borrow a week.')),
    person('Sable', 'rose', t('The house (sets the odds; has seen every trick), Perfect manners, Holds Benny’s marker'), t('Amused and unhurried. Never looks at the clock.'), t('Has no years of her own (broke since 1926)')),
  ],
  handouts: [{ title: t('Benny’s receipt'), text: t('LEVEL −9. Thank you for your time. Staked: 50 yrs, on red. Result: black. Includes 1 wedding, 2 children, 1 dog, 11,000 ordinary evenings. Winnings are cashed at dawn. Please play responsibly.') }],
  scenes: [
    {
      name: t('Level minus nine'), who: ['Lyle'], kind: 'talk',
      say: t('The lift goes six floors lower than the building does. Lyle fills the doorway, grey and tired, with braces on his teeth. “Members only.”'),
      stake: t('Can you talk your way in?'),
      attempt: t('Sends you home'),
      sacrifice: { words: t('You could always join. The fee is one birthday, the best you ever had.'), text: t('My best birthday') },
      won: { to: 1, tells: true, text: t('“I am nineteen,” he says, and unhooks the rope. “The vault is past the kitchens. And Madame? She signs for her night like the rest of us.”'), epilogue: t('Lyle has gone back to college. They take him for the dean.') },
      paid: { to: 1, text: t('There was a cake, you think. He drops a small bright chip in a slot, and you follow the sound of it down to the vault.'), epilogue: t('You have a photograph of a party. You look so happy, and you wonder who they all are.') },
      lost: { to: 2, mark: t('Cracked ribs'), text: t('He is sorry about it, and drops you down the chute where they put the losers.'), epilogue: t('Your ribs ache whenever a lift goes down.') },
    },
    {
      name: t('The vault'), who: ['Tally'], kind: 'deed',
      say: t('The chips are warm, and some of them are laughing. Benny’s are on the top shelf. Between you and them, Tally is counting in the dark, and has just got one too many.'),
      stake: t('Do you get out with the chips?'),
      attempt: t('Adds you to the pile'),
      sacrifice: { words: t('It must count whatever falls. Throw ten of your own years across the floor, and run.'), text: t('Ten years of my life') },
      won: { tells: true, text: t('You are out, with fifty years in your coat and a look at the ledger. Madame’s own page has one figure on it, a nought. The only exit is through her office.'), epilogue: t('Tally has started again from one. It is up to nine million.') },
      paid: { text: t('They roll everywhere. You run with Benny’s chips, on knees that have started to click. The only exit is through the office.'), epilogue: t('The grey suits you, people say.') },
      lost: { mark: t('Counted'), text: t('It picks you up, and tells you your number. You wish that it had not. Then it takes you to the office.'), epilogue: t('You know exactly how long you have. You have stopped queueing for things.') },
    },
    {
      name: t('The losers’ lounge'), who: ['Morley'], kind: 'deed',
      say: t('You land on something that crumbles and apologises. Old Morley and the other regulars turn from their dead slot machines. It is a long way to the stairs.'),
      stake: t('Do you reach the stairs?'),
      attempt: t('Borrows a week for each of them'),
      sacrifice: { words: t('They would fight each other for your luck. All of it, for good.'), text: t('All my luck') },
      won: { tells: true, text: t('You slam the door on them. On the stairs hangs a photograph of the first ever loser, in 1926. You meet the same face in the office.'), epilogue: t('You have not been able to pass a slot machine without saying sorry.') },
      paid: { text: t('Behind you, a machine pays out for the first time ever. You trip on every stair up to the office.'), epilogue: t('It rains wherever you go. You have become very good at planning.') },
      lost: { mark: t('Three years older'), text: t('A week here, a weekend there. They all promise to pay you back. A waiter fishes you out: Madame will see you now.'), epilogue: t('One day a Tuesday comes in the post, with a note from Morley: “First instalment.”') },
    },
    {
      name: t('The office'), who: ['Sable'], kind: 'talk',
      say: t('Madame Sable pours two glasses. “Chips are only clay until I tear up the marker,” she says. “It is ten minutes to dawn. Persuade me.”'),
      stake: t('Does Benny get his years back?'),
      attempt: t('Runs out the clock'),
      sacrifice: { words: t('She would tear it up for one thing: someone to take over the night shift.'), text: t('Every night from now on') },
      won: { text: t('She tears it up, and asks if you would walk her to the lift. She lasts almost to the street, and sees the sun on the wall. Benny wakes up twenty-nine, and asks to borrow a tenner.') },
      paid: { text: t('She hands you the keys and leaves her shoes behind. Benny marries, and names the dog after you. Under your management, a surprising number of people win.') },
      lost: { mark: t('A member for life'), text: t('Somewhere above, a bird starts up. You buy Benny a good armchair. In your pocket is a card that you did not put there: “Double or nothing. Any night.”') },
    },
  ],
});
