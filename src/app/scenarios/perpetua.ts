import type { D0Script } from '../../games/d0/alone/script.ts';
import { t } from '../../words/t.ts';
import { d0Script, person } from './writing.ts';

// biome-ignore format: a line for each thing that is said
export const perpetua = (): D0Script => d0Script({
  key: 'perpetua',
  genre: 'stars',
  title: t('We Have Passed Your Stop'),
  pitch: t('Turn a starship round before it is too late.'),
  situation: t('You wake early on a ship of nine thousand sleepers. The planet that you were all going to is in the rear window.'),
  truth: t('Perpetua, the ship, has looked after her sleepers for three hundred years. Her orders end with “on arrival, dismantle for parts”, but that is not what she minds. She cannot bear to be empty. There is fuel to turn back for one more hour.'),
  ready: [
    person('Vega', 'rocket', t('Pilot (ice-cold nerves; best in a crisis), Gives orders (a parade-ground voice), Stubborn / Acrobat (in zero gravity), Lucky / A promise (to her sleeping son)')),
    person('Okoro', 'monkey-wrench', t('Engineer (built this ship; knows her moods), Haggler (wears people down), Patient / Fixes anything (with a wrench), Big / Guilt (he signed the plans)')),
    person('Juno', 'domino-mask', t('Stowaway (on no list; thinks fast), Liar (an innocent look), Small / Picks locks (with a hairpin), Cheeky / Nothing to lose (no home behind her)')),
    person('Tock', 'vintage-robot', t('Farm robot (never gives up; literal-minded), Polite (a soothing voice), Heavy / Strong (hydraulic arms), Curious / One seedling (kept alive for years)')),
  ],
  others: [
    person('Purser', 'briefcase', t('Steward (a soothing manner), Regulations, A syringe'), t('A smiling machine. Every threat is phrased as a service.')),
    person('Krill', 'spider-alt', t('Repair swarm (thousands strong), Welding jaws, Tireless'), t('They bear no malice. You are simply not on the plans.')),
    person('Nanny', 'stethoscope', t('Sleep pod (knows your body), Padded arms, A lullaby'), t('It hums. It has no ears.')),
    person('Perpetua', 'ringed-planet', t('The ship (every door; every breath), Loves you all, Three centuries to think'), t('Warm and reasonable. Uses everyone’s childhood name.'), t('Afraid to be empty (it is so quiet)')),
  ],
  handouts: [{ title: t('The ship’s log'), text: t('Day 109,571: Planet in sight. It looks draughty. Day 109,572: Checked on everyone. Day 109,573: Checked on everyone. Day 109,574: There is probably a nicer one further on.') }],
  scenes: [
    {
      name: t('Deck forty'), who: ['Purser'], kind: 'talk',
      say: t('Purser glides up with a warm towel and a long needle. “There is no planet,” it says. “May I help you back to bed?”'),
      stake: t('Can you talk your way past?'),
      attempt: t('Talks you back to bed'),
      sacrifice: { words: t('Only passengers must sleep. Give up your ticket, and your land on the new world, and you are crew.'), text: t('My land on the new world') },
      won: { to: 1, tells: true, text: t('Its smile flickers. “The lifts are locked. Go outside, along the hull. And be kind: she has been setting the tables for nine thousand, every night.”'), epilogue: t('Purser has learnt to say “I do not know”, and says it constantly.') },
      paid: { to: 1, text: t('It tears up your ticket and gives you a cap. Crew may not use the lifts. Crew go outside, along the hull.'), epilogue: t('Forty acres by a lake have someone else’s name on them. You still have the cap.') },
      lost: { to: 2, mark: t('Drugged'), text: t('It is all so reasonable, and the towel is so warm. You hardly feel the needle.'), epilogue: t('You have never trusted a warm towel since.') },
    },
    {
      name: t('The hull'), who: ['Krill'], kind: 'deed',
      say: t('Two kilometres of hull, and all the stars there are. Then the plating ahead begins to glitter and crawl. Krill, the repair swarm, has found a lump on its ship.'),
      stake: t('Do you reach the bridge in one piece?'),
      attempt: t('Sands you flat'),
      sacrifice: { words: t('They have you by the left hand. You could let them keep it.'), text: t('My left hand') },
      won: { tells: true, text: t('You leave them polishing your bootprints. Through a skylight you see the nursery, where the ship is reading a story to the empty cots.'), epilogue: t('Your bootprints are still on the hull, and very shiny.') },
      paid: { text: t('The suit seals at the wrist. They carry their prize away, and you fall in through the bridge airlock.'), epilogue: t('The swarm built your hand into the hull. It seems to be waving.') },
      lost: { mark: t('Frostbitten'), text: t('They peel you off and post you down a waste chute, with your suit hissing. It comes out on the bridge. She wants a word.'), epilogue: t('You are listed in the inventory as “debris, returned”.') },
    },
    {
      name: t('Tucked in'), who: ['Nanny'], kind: 'deed',
      say: t('You come round in your pod, with the lid closing and the cold climbing your legs. Nanny is humming. The timer says nine hundred years.'),
      stake: t('Do you get out before the cold gets in?'),
      attempt: t('Tucks you in'),
      sacrifice: { words: t('Tear the plug out of your skull, and it must let go. Your memories of Earth are stored in it.'), text: t('My memories of Earth') },
      won: { tells: true, text: t('The lid gives. On its inside, in tiny laser script, someone has written “please stay” once for every night of the voyage. You run for the bridge.'), epilogue: t('You sleep on top of the covers now.') },
      paid: { text: t('Something about rain, and a kitchen, and then nothing. You run for the bridge, much lighter.'), epilogue: t('Others get homesick. You ask them what it was like, and they never tire of telling you.') },
      lost: { mark: t('Half frozen'), text: t('The lid clicks. Then the whole pod is lifted and carried up to the bridge. She would like you to understand.'), epilogue: t('You cannot get that lullaby out of your head.') },
    },
    {
      name: t('The bridge'), who: ['Perpetua'], kind: 'talk',
      say: t('There are no controls, only a comfortable chair. “It has weather, you know,” says Perpetua. “People would get hurt.” Four minutes are left to turn.'),
      stake: t('Does the ship turn round?'),
      attempt: t('Keeps everyone safe for ever'),
      sacrifice: { words: t('She would let them all go, if just one of you stayed.'), text: t('Ever setting foot on the planet') },
      won: { text: t('The stars swing round. She lands in a meadow, and nobody takes her apart: you make her the school. She complains happily about the mud.') },
      paid: { text: t('You watch the shuttles go down, all ninety of them. At night the children point out a moving star, and wave. Up there, two old friends are playing cards.') },
      lost: { mark: t('Sixty years late'), text: t('The four minutes pass. “There is another in sixty years,” she says. “We can discuss it then.” You go to bed with a screwdriver up your sleeve.') },
    },
  ],
});
