import type { FantasyScript } from '../../games/fantasy/alone/script.ts';
import { t } from '../../words/t.ts';
import { fantasyScript, person } from './writing.ts';

// biome-ignore format: a line for each thing that is said
export const winter = (): FantasyScript => fantasyScript({
  key: 'winter',
  title: t('The Guest in Room Nine'),
  pitch: t('It is June, and Winter will not check out.'),
  situation: t('It is June, and still snowing. Winter has taken a room at the inn. The village has drawn straws, and you are to ask her to leave.'),
  truth: t('Old Tomas, in room nine, is the only person who was ever glad to see Winter. The doctor told him that he would last until spring, so she has not let it come. He knows, and is too kind to tell her that he is tired. The village has food for a week.'),
  out: t('You sit down in the snow, only for a moment. They stand you in the porch, and hang coats on you. Everyone agrees that you will be fine after the thaw.'),
  ready: [
    person('Runa', 'anvil', t('blacksmith 5, a short temper 3, warm hands 2, wants to hear rain again')),
    person('Otso', 'bear-head', t('bear who overslept 5, ravenous 3, good manners 2, wants breakfast')),
    person('Linnet', 'lyre', t('wedding fiddler 5, a soft heart 3, knows everyone 2, wants one dance out of doors')),
    person('Mott', 'raven', t('scarecrow 5, stuffed with straw 3, endless patience 2, wants a field to stand in')),
  ],
  others: [
    person('Dunnock', 'beer-stein', t('innkeeper 4, secretly ashamed 3'), t('Sells firewood by the twig, and cannot meet your eye.')),
    person('Rime', 'wolf-head', t('Winter’s hound 5, still a puppy 3'), t('As big as a landing. Speaks in short sentences.')),
    person('Vernal', 'butterfly', t('Spring himself 5, hurt feelings 3'), t('Fifteen years old, every year. Things sprout when he shouts.')),
    person('Hiems', 'snowflake-1', t('Winter herself 5, unused to kindness 3'), t('Never raises her voice. Someone is asleep.'), t('loves a dying man 4')),
  ],
  handouts: [{ title: t('The bill for room nine'), text: t('To 214 nights, one bed and one chair. To broth, daily, for one. To the doctor, once, in November. To candles, for reading aloud. To firewood: none, by request, and then a great deal, by request.') }],
  scenes: [
    {
      name: t('The front desk'), who: ['Dunnock'],
      say: t('Dunnock the innkeeper has the only firewood left, and a new fur coat. “The lady is not to be disturbed,” he says. “Ever, if possible.”'),
      stake: t('Are you let upstairs?'),
      offer: {
        words: t('Go up, and have this coat, and a third of the takings. Only do not try too hard.'), gains: t('warm and bribed 3'),
        accepted: { to: 1, text: t('It is a wonderful coat. Through the window, your neighbours watch you put it on. You take the stairs.'), epilogue: t('Nobody has ever mentioned the coat. They do not mention it every time you meet.') },
        refused: { to: 2, text: t('The potboys throw you into the yard, where the ground is like iron. There is a ladder in the stable, and a smell of violets.'), epilogue: t('You are barred from the inn, and have not had to buy your own drink since.') },
      },
      fair: {
        words: t('Let me up, and open the woodshed. I will say that it was your idea.'), gains: t('thought generous 2'),
        accepted: { to: 1, tells: true, text: t('He looks ten years younger. At the stairs he hands you a bowl of broth. “It is not for her,” he says. “She has someone in there.”'), epilogue: t('Dunnock has been made mayor, and is doing his best to deserve it.') },
      },
      bold: {
        words: t('Give back every penny, door to door, without the coat.'),
        accepted: { to: 2, text: t('He goes, blue and jingling, and takes the key to the stairs with him. You look in the stable for a ladder.'), epilogue: t('Dunnock still has the cough, and calls it by your name.') },
        refused: { to: 2, text: t('He bolts himself in on the stairs with the cash box. You look in the stable for a ladder.'), epilogue: t('Dunnock is the richest man in the valley, and drinks alone.') },
      },
    },
    {
      name: t('The landing'), who: ['Rime'],
      say: t('The snowdrift on the landing opens its eyes. Rime has been told to stay, and has stayed since November. “No,” he says.'),
      stake: t('Do you get past the dog?'),
      offer: {
        words: t('You go in. You never feel cold again. I get your shadow, to chase.'), gains: t('no shadow 3'),
        accepted: { text: t('Your shadow takes one look at him and goes down the stairs four at a time. You have never seen it so lively.'), epilogue: t('On snowy nights you see them both on the hill. Your shadow is winning.') },
        refused: { text: t('That is why it is called frostbite. You reach the door with most of your fingers.'), epilogue: t('You can tell when snow is coming, by the fingers that you have not got.') },
      },
      fair: {
        words: t('Let me by, and afterwards I will throw a stick until you are tired.'), gains: t('a good boy 2'),
        accepted: { tells: true, text: t('His tail takes out the banisters. “Go quiet,” he says. “Her man is sleeping. He smells like leaving.”'), epilogue: t('He does not get tired. Every first frost, there is a tree on your doorstep.') },
      },
      bold: {
        words: t('Bad dog. Go home to the north.'),
        accepted: { text: t('He goes, with his tail down, looking back twice. The icicles begin to drip. You feel dreadful.'), epilogue: t('The winters have had no bite since. You rather miss it.') },
        refused: { text: t('“Stay,” he says, trembling, and stays. You have to climb him.'), epilogue: t('Rime has been told that he was very good. It was all that he wanted.') },
      },
    },
    {
      name: t('The stable'), who: ['Vernal'],
      say: t('Vernal, who is Spring, is lying on the ladder, and it has come into leaf. He has been kept waiting three months. “I am not coming now,” he says, “even if they beg.”'),
      stake: t('Will Spring get up?'),
      offer: {
        words: t('Fine. I will come, and you will never look a day older. But I get to live in your hair.'), gains: t('in bloom 3'),
        accepted: { text: t('It tickles. You climb to the window of room nine, shedding petals, with a bee.'), epilogue: t('You have not aged a day. You do have to be pruned.') },
        refused: { text: t('He throws a tantrum, with thorns. You go up the drainpipe instead, and leave some of yourself on it.'), epilogue: t('Nothing will grow in your garden but nettles, in the shape of a rude word.') },
      },
      fair: {
        words: t('Hold the ladder, and we will give you a festival, with your name on a banner.'), gains: t('appreciated 2'),
        accepted: { tells: true, text: t('“A big banner,” he says. Then, as you climb: “It is not my fault. The doctor told the old man that he had until I came.”'), epilogue: t('The festival is held every year. He is always late for it.') },
      },
      bold: {
        words: t('Get up, grow up, and do your job.'),
        accepted: { text: t('Nobody has ever spoken to him like that. He stands, and the ladder shoots up to the window with you on it.'), epilogue: t('Spring now comes on the first of March, at six, and does not enjoy it.') },
        refused: { text: t('“You are not my mother,” he says. You tip him off into the straw, and take the ladder.'), epilogue: t('Every April you get hay fever. It is personal.') },
      },
    },
    {
      name: t('Room nine'), who: ['Hiems'],
      say: t('Hiems, who is Winter, sits by a curtained bed with a book on her knee. “I know why you have come,” she says. “Keep your voice down.”'),
      stake: t('Does Winter leave?'),
      offer: {
        words: t('My Tomas dies when spring comes. Give him one of your summers, and I will go tonight.'), gains: t('Winter is in my debt 4'),
        accepted: { text: t('You never find out which one it was. The old man spends it on a bench, eating strawberries, and is still there to wave when the first snow comes over the hill.') },
        refused: { text: t('The cold throws you down the stairs. The village packs its sledges and follows you south. Behind you, in all that white, one window stays lit.') },
      },
      fair: {
        words: t('Take him with you. There are mountains where spring never comes.'), gains: t('not alone 2'),
        accepted: { text: t('She had not thought that he would want to. “Ask me,” says a voice behind the curtain. They leave at dawn, in your sledge, and the eaves are running by noon.') },
      },
      bold: {
        words: t('There are children starving. Say goodbye, and go.'),
        accepted: { text: t('She finishes the chapter first. They bury him in soft ground, among snowdrops, and the village eats. No snow has ever settled on your roof again.') },
        refused: { text: t('She will not. But the old man has heard you, and in the night he opens the window himself, and calls the spring in. She has not forgiven either of you.') },
      },
    },
  ],
});
