import type { FantasyScript } from '../../games/fantasy/alone/script.ts';
import { t } from '../../words/t.ts';
import { fantasyScript, person } from './writing.ts';

// biome-ignore format: a line for each thing that is said
export const will = (): FantasyScript => fantasyScript({
  key: 'will',
  title: t('The Dragon’s Will'),
  pitch: t('Inherit a hoard, if everyone else will let you.'),
  situation: t('The dragon is dead, and has left you everything. You met her once, and were rude.'),
  truth: t('The dragon is not dead. Her fire has gone out, and she has an egg that must be kept warm. She wrote the will to find out who could get past a lawyer and a mountain of gold, and named the only people who were ever honest with her.'),
  out: t('You wake in a ditch at the foot of the mountain, with a bill pinned to your coat. The will has no time limit. Nor have you.'),
  ready: [
    person('Pim', 'hood', t('retired burglar 5, itchy fingers 3, an honest face 2, wants to own something legally')),
    person('Odile', 'crown', t('formerly kidnapped princess 5, must have the last word 3, fireproof 2, wants an apology')),
    person('Hob', 'goat', t('goatherd 5, believes anything 3, sure-footed 2, wants forty goats paid for')),
    person('Tace', 'scales', t('tax collector 5, obeys any signed paper 3, used to threats 2, wants nine centuries of arrears')),
  ],
  others: [
    person('Scrivel', 'quill-ink', t('goblin lawyer 4, has never been paid 3'), t('Charges for pauses. Knows more than he should.')),
    person('Mammon', 'two-coins', t('a hoard that thinks 5, afraid of being spent 3'), t('Speaks in a million small clinks, and says “we”.')),
    person('Bertil', 'visored-helm', t('famous dragonslayer 5, never slew anything 3'), t('Loud, handsome and badly frightened.')),
    person('Vesper', 'dragon-head', t('dragon 5, too proud to ask 3'), t('Dry and grand. Keeps her tail curled round something.'), t('has an egg and no fire 4')),
  ],
  handouts: [{ title: t('The will'), text: t('I, Vesper, being of sound scale, leave all that I sit on to those who were rude to me. They are to collect it in person. They are to dress warmly. Nothing in this will should be taken to mean that I need anything.') }],
  scenes: [
    {
      name: t('The reading'), who: ['Scrivel'],
      say: t('Scrivel the lawyer dangles the key to the mountain. “There is the matter of my fee,” he says, “which comes, by coincidence, to everything.”'),
      stake: t('Do you get the key?'),
      offer: {
        words: t('Take the key, and keep every coin. Just sign here, where it is blank.'), gains: t('signed a blank page 3'),
        accepted: { to: 1, text: t('He blows on the ink and puts it somewhere safe. The key opens the tradesmen’s door, straight into the treasury.'), epilogue: t('Scrivel has not filled in the page yet. He sends a card every year to say so.') },
        refused: { to: 2, text: t('His clerks serve you with a writ, wrapped round a brick. You limp up to the front gate with no key at all.'), epilogue: t('The case of Scrivel against you is expected to outlive you both.') },
      },
      fair: {
        words: t('Give me the key, and take one coin in ten. In cash, today.'), gains: t('paid for once 2'),
        accepted: { to: 1, tells: true, text: t('He has to sit down. Walking you to the treasury door, he lets slip that the deceased ordered two hundred blankets. Last Tuesday.'), epilogue: t('Scrivel has had his first coin framed, and billed you for the frame.') },
      },
      bold: {
        words: t('Hand it over, and eat the bill.'),
        accepted: { to: 2, text: t('It runs to ninety pages, and he asks for salt. You stroll up to the front gate, twirling the key.'), epilogue: t('Scrivel writes shorter bills now.') },
        refused: { to: 2, text: t('He eats the key instead. You will have to knock at the front gate like anyone else.'), epilogue: t('Scrivel clinks when he sits down, and upsets compasses.') },
      },
    },
    {
      name: t('The treasury'), who: ['Mammon'],
      say: t('Gold that is slept on for nine centuries starts to dream. The hoard stands up. “We are Mammon,” it clinks. “We have heard about heirs.”'),
      stake: t('Who owns whom?'),
      offer: {
        words: t('Pass, and never be poor again. Only let us gild your heart a little.'), gains: t('a heart of actual gold 3'),
        accepted: { text: t('It does not hurt. You walk on into the dark, and find that you know what everything there would fetch.'), epilogue: t('You have never been poor since, or able to buy anyone a drink.') },
        refused: { text: t('It falls on you, in small change. You dig yourself out on the far side, with a king’s face printed on your own.'), epilogue: t('You are legal tender in two provinces.') },
      },
      fair: {
        words: t('Let me by. Coins that are spent see the world, and I will send you somewhere nice.'), gains: t('longs to travel 2'),
        accepted: { tells: true, text: t('The gold parts. “She has been so cold to lie under,” it whispers. “And she loves the round thing more than us.”'), epilogue: t('Now and then a coin in your change says hello, and tells you about the seaside.') },
      },
      bold: {
        words: t('Go back to everyone you were stolen from.'),
        accepted: { text: t('It rolls away down the mountain, on edge, by the million. In the bare cave behind it, something is breathing.'), epilogue: t('Eleven kingdoms woke up rich, and none of them knows that it was you.') },
        refused: { text: t('It collapses in a sulk, and you have to wade. On the far shore, something is breathing.'), epilogue: t('Coins roll out of your pockets now, on principle.') },
      },
    },
    {
      name: t('The front gate'), who: ['Bertil'],
      say: t('Sir Bertil is having his portrait painted at the gate. He slew the dragon, he says, so the hoard is his. He is very keen that nobody goes in to look.'),
      stake: t('Do you get past the hero?'),
      offer: {
        words: t('Go in, and take my magic sword. Only swear that you saw me do it.'), gains: t('a liar’s sword 3'),
        accepted: { text: t('You swear. The painter adds you at the back, looking amazed. The sword is splendid, and has never been out of its wrapping.'), epilogue: t('You are in the ballad now, in the verse that everyone knows is untrue.') },
        refused: { text: t('He has never hit anyone before, and turns out to have a gift. You land inside the gate.'), epilogue: t('Bertil has added you to his list of monsters.') },
      },
      fair: {
        words: t('Tell me what you really saw, and you can keep the ballad.'), gains: t('one true friend 2'),
        accepted: { tells: true, text: t('He sends the painter away. “She opened her mouth,” he says, “and nothing came out. Then she asked for my cloak. It was not for her.”'), epilogue: t('Bertil keeps bees now, and is honestly afraid of them.') },
      },
      bold: {
        words: t('Confess to the whole town, from a cart.'),
        accepted: { text: t('You can still hear the turnips landing as you go in. Ahead of you, something is breathing.'), epilogue: t('The portrait hangs in the inn, where they use it for darts.') },
        refused: { text: t('He faints sooner, in full armour, and you climb over him. Ahead of you, something is breathing.'), epilogue: t('In the ballad, Bertil is resting.') },
      },
    },
    {
      name: t('The deceased'), who: ['Vesper'],
      say: t('The late Vesper opens one eye. “I left you all that I sit on,” she says. “I never said that you could leave with it.” The door swings shut.'),
      stake: t('Do you leave the mountain?'),
      offer: {
        words: t('Stay one winter, and keep my egg warm. In spring you shall have wings.'), gains: t('foster parent to a dragon 4'),
        accepted: { text: t('It hatches in your lap in April, and sets fire to your eyebrows. The wings turn out to be its wings. It takes you anywhere, and will not be left behind.') },
        refused: { text: t('You leave by the chimney, the hard way, with nothing. All that winter you look up at the mountain, and wonder whether there will be smoke.') },
      },
      fair: {
        words: t('Open the door, and say please. I know a bakery where the oven never goes out.'), gains: t('has said please 2'),
        accepted: { text: t('It takes her an hour to get the word out. The egg spends the winter behind the loaves, with its mother curled round the shop. You have free buns for life.') },
      },
      bold: {
        words: t('You are legally dead. Get off my property.'),
        accepted: { text: t('She reads the will twice, and laughs until the roof drips. She walks south with the egg in her mouth. You own a mountain, and it is very quiet.') },
        refused: { text: t('She is so angry that she coughs up a spark, and then a furnace. You get out just ahead of it. Much later, an unsigned note says thank you.') },
      },
    },
  ],
});
