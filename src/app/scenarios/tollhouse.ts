import type { FantasyScript } from '../../games/fantasy/alone/script.ts';
import { t } from '../../words/t.ts';
import { fantasyScript, person } from './writing.ts';

// biome-ignore format: a line for each thing that is said
export const tollhouse = (): FantasyScript => fantasyScript({
  key: 'tollhouse',
  title: t('The Drowned Tollhouse'),
  pitch: t('Stop a wedding at the bottom of a river.'),
  situation: t('At moonrise the miller’s daughter marries the Eel King. Nobody has asked her. You mean to object.'),
  truth: t('The Eel King was left at the altar three hundred years ago, and has flooded the valley every spring since. The village has promised him Wren, the miller’s daughter, for one dry year. He does not want her. He wants someone to turn up.'),
  out: t('The river closes over you, and sets you down three villages later, among the reeds. Far upstream, bells are ringing. This is not over.'),
  ready: [
    person('Grum', 'troll', t('bridge troll 5, loves a bargain 3, shrewd 2, wants his bridge back')),
    person('Ilse', 'anchor', t('ferrywoman 5, owes the river 3, a loud voice 2, wants her debt forgiven')),
    person('Nettle', 'pointy-hat', t('hedge witch 5, cannot lie 3, sharp elbows 2, wants her sister home')),
    person('Osric', 'frog', t('knight turned frog 5, easily flattered 3, slippery 2, wants one good kiss')),
  ],
  others: [
    person('Orrow', 'ringing-bell', t('toll-keeping abbess 4, never invited 3'), t('Brisk and exact. She has watched every party in the valley go by.')),
    person('Gudgeon', 'cauldron', t('the river’s cook 5, starved of praise 3'), t('A pike in an apron. She thinks of everyone by weight.')),
    person('Sallow', 'ghost', t('usher of the drowned 5, misses the sun 3'), t('Gentle, slow and immovable. Bubbles when he sighs.')),
    person('Anguil', 'snake', t('the Eel King 5, vain 3'), t('Magnificent, and keeps glancing at the door.'), t('once left at this altar 4')),
  ],
  handouts: [{ title: t('The invitation'), text: t('Anguil, King of Eels, requests your presence at his wedding to (a name, scraped out) Wren. Moonrise, the old tollhouse, four fathoms down. Breath will be provided. Please, do come.') }],
  scenes: [
    {
      name: t('The crossing'), who: ['Orrow'],
      say: t('Abbess Orrow keeps the only bridge, and has stopped taking coin. “Names,” she says, rattling the box. “They keep better.”'),
      stake: t('Do you cross with your name?'),
      offer: {
        words: t('Cross for free, and take my boat. Only leave me your name.'), gains: t('nameless 3'),
        accepted: { to: 1, text: t('It comes off like a boot. No guard can challenge someone with no name, so you row straight to the kitchen door.'), epilogue: t('Orrow wears your name on feast days. It is getting a reputation.') },
        refused: { to: 2, text: t('You keep your name, and swim for it. The river drags you over every stone it has, and leaves you among the drowned.'), epilogue: t('Your name is still your own, though it has never quite dried.') },
      },
      fair: {
        words: t('Let me pass, and come as my guest. When were you last asked anywhere?'), gains: t('somebody’s guest 2'),
        accepted: { to: 1, tells: true, text: t('She fetches her good wimple, and gossips all the way to the kitchen door. The king had a bride once before. She paid the toll, going the other way.'), epilogue: t('Orrow caught the bouquet, and charges people to look at it.') },
      },
      bold: {
        words: t('Open the box, and let every name go.'),
        accepted: { to: 2, text: t('Three hundred names go up like starlings, wheel once, and dive. You follow them down to their owners.'), epilogue: t('All down the valley, people are answering to things again.') },
        refused: { to: 2, text: t('She sits on the box, and pulls a lever. The bridge drops you among those who argued before you.'), epilogue: t('Orrow has put the toll up, and named the increase after you.') },
      },
    },
    {
      name: t('The kitchen'), who: ['Gudgeon'],
      say: t('The kitchen is under water, and so is the soup. Gudgeon the cook looks you up and down. She is one course short.'),
      stake: t('Do you get upstairs uncooked?'),
      offer: {
        words: t('Ride up on a platter, right to the top table. I only want one taste.'), gains: t('one ear short 3'),
        accepted: { text: t('It was only an ear. You are carried into the hall in some state, with parsley.'), epilogue: t('Gudgeon still sends you recipes. You are in all of them.') },
        refused: { text: t('You take the stairs, and the cleaver takes an interest. You reach the hall late, and leaking.'), epilogue: t('Gudgeon speaks of you as the one that got away. You are bigger each time.') },
      },
      fair: {
        words: t('Show me the back stairs, and I will tell the whole hall who made the soup.'), gains: t('famous at last 2'),
        accepted: { tells: true, text: t('She weeps, as far as one can tell. On the stairs she shows you a wedding cake three hundred years old, and never cut.'), epilogue: t('Gudgeon has opened an inn. The soup is still mostly river.') },
      },
      bold: {
        words: t('Burn the feast. No dinner, no wedding.'),
        accepted: { text: t('It is hard to burn anything under water, but she is an artist. You walk in behind the smoke.'), epilogue: t('The river folk now count their years from the Night of No Dinner.') },
        refused: { text: t('“Forty years,” she says, “and never a late dinner.” She throws you upstairs herself, to be rid of you.'), epilogue: t('Dinner was on time. Nobody was there to eat it.') },
      },
    },
    {
      name: t('The bride’s side'), who: ['Sallow'],
      say: t('The drowned sit in rows, in their best weeds. Sallow the usher has kept a place for you. Nobody who sits down here gets up.'),
      stake: t('Do you stay on your feet?'),
      offer: {
        words: t('Go to the very front, and never need air again. Only lend me your warmth.'), gains: t('cold as the river 3'),
        accepted: { text: t('He holds it in both hands, like a cup. You walk up the aisle, and the water does not notice you.'), epilogue: t('One pool in the river never freezes now. You go there to sit near your warmth.') },
        refused: { text: t('You climb over the pews, and a hundred cold hands ask you to stay. Some of them keep a piece.'), epilogue: t('Sallow is still keeping your place. He is in no hurry.') },
      },
      fair: {
        words: t('Let me by, and I will come back each midsummer to tell you about the sun.'), gains: t('something to wait for 2'),
        accepted: { tells: true, text: t('He walks you up the aisle himself. “Be gentle,” he says. “I ushered the first one too. We waited nine days.”'), epilogue: t('Each midsummer you sit on the bank and describe the weather. The river goes quite still.') },
      },
      bold: {
        words: t('Tell them all to get up and go home.'),
        accepted: { text: t('It had not occurred to them. They file out towards the light, and leave you a clear view of the altar.'), epilogue: t('Several widows have had to explain their second husbands.') },
        refused: { text: t('“Before the cake?” he says. You have to shove past him, and the whole congregation tuts.'), epilogue: t('When you cross a bridge now, the water tuts.') },
      },
    },
    {
      name: t('The wedding'), who: ['Anguil'],
      say: t('Anguil, the Eel King, goes three times round the altar. The bride is looking for exits. “If anyone objects,” says the priest, and everyone turns to you.'),
      stake: t('Does the bride go home?'),
      offer: {
        words: t('She goes home tonight, and the floods end. You stay, and wear the crown beside me.'), gains: t('wed to the river 4'),
        accepted: { text: t('The bride throws you her veil on the way out. It is a damp sort of marriage, but he listens, and every fish in the valley bows as you pass.') },
        refused: { text: t('He turns to bellow at you, and the bride leaves by a window. She is free, the village is knee-deep by morning, and everyone knows whom to blame.') },
      },
      fair: {
        words: t('Let her go, and I will find the one who left you, and ask her why.'), gains: t('hopeful 2'),
        accepted: { text: t('The river drops a foot, like a breath let out. The bride walks home. You set off with a ring, a very old address, and an eel in a jar to see that you do.') },
      },
      bold: {
        words: t('Give up the bride, the crown and the river.'),
        accepted: { text: t('He slides out of the crown and away to sea. The bride picks it up, and tries it on. It is the best-run river in the country now.') },
        refused: { text: t('He brings the roof down sooner. You get the bride to the bank by her hair. Behind you, something long and wounded is learning your smell.') },
      },
    },
  ],
});
