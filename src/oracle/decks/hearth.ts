// Spades: what is buried. Hearts: kin and courtship. Diamonds: bargains. Clubs: the wood.
export const cards = `
The sexton has dug the same grave three times. Each morning the widow it was meant for is back at her loom, saying that she has not been paid.
  the tired sexton; the widow who will not stay buried; the draper who owes her
A plough turns up a small crown. That night someone very short knocks at the farmhouse and asks who is in charge now.
  the ploughwoman; the herald from under the hill; the deposed hill king
Nobody told the bees that the old beekeeper died. They have gone looking for him, house by house.
  the beekeeper’s forgetful heir; the queen of the swarm; the lodger who hid the body
The drought has lowered the millpond, and there is the roof of the cottage that the miller swore was empty.
  the miller; the child who got out, now grown; the visiting magistrate
For forty years the village has paid taxes for a man it invented. Today he arrived, and he would like his house.
  the invented man; the reeve who made him up; the woman listed as his wife
A midwife on her deathbed admits to swapping two babies, but falls asleep before saying which.
  the dying midwife; the squire’s uneasy heir; the hopeful goose girl
The church bell rings by itself a day before any death. The ringer has wrapped the clapper in her own shawl.
  the bell-ringer; her ailing brother; Death’s clerk, kept waiting
One chair at the inn is always left empty. A footsore pedlar sat in it, and now everyone calls her Grandmother.
  the footsore pedlar; the innkeeper; Grandmother, who wants her chair
A hanged sheep thief returns with the sheep, to prove that it was his all along.
  the hanged man; the farmer who testified; the hangman, who was his friend
The boundary stones creep a yard each night, and two neighbours sit up with cudgels, each sure that it is the other.
  the barley farmer; the orchard keeper; the dead surveyor, correcting a mistake
The well returns everything that was ever dropped into it, in order. By Friday it will reach the knife.
  the well-warden; the respected alderman; the sister of a missing man
A witch left her cottage to whichever daughter loved her least. All three have come to dispute it.
  the daughter who stayed; the daughter who ran; the daughter made of straw; the cat, as executor
Every seventh harvest the village crowns a stranger, and is very kind to him. This year’s king has started asking about the last one.
  the harvest king; the kindly headwoman; the last king, hiding in a loft
A scarecrow has asked for the farmer’s daughter’s hand. It has worked there for twenty years and has never been paid.
  the scarecrow; the farmer; the daughter, who has other plans; the crow who put it up to this
The stolen child has come home from under the hill. The changeling has done her chores for nineteen years and is not leaving.
  the child who came home; the changeling; the mother of both
A bride unpicks her wedding shawl each night, because the pattern keeps showing a different groom.
  the bride; the anxious groom; the tinker in the pattern
Seven brothers were turned into geese. Six want the curse lifted.
  the sister who knits the cure; the eldest brother; the brother who loves flying
The smith forged herself a son. He has begun to rust, and he wants to see the sea.
  the smith; her iron son; the carter who offered him a lift
Two families have feuded so long that they need a hired scholar to tell them why. She has found out, and wants double to keep quiet.
  the hired scholar; the matriarch of the upper farm; the patriarch of the lower farm
A shepherd comes home from one night on the mountain. His baby son is sixty, and has some things to say.
  the young shepherd; his old son; the mountain’s daughter, who followed him down
The matchmaker has promised the same young man to the brewer and to the river.
  the matchmaker; the twice-promised man; the brewer; the river, in her best clothes
A love potion went into the horse trough on market day.
  the apprentice herbalist; the customer who wants a refund; the bailiff’s besotted warhorse
The house spirit is giving notice after three hundred years, and the neighbours have made an offer.
  the house spirit; the thoughtless new master; the neighbour with the good cream
A soldier comes home under a dead friend’s name. The friend’s blind mother knows, and has her reasons for playing along.
  the false son; the blind mother; the nephew who stood to inherit
An old woman has beaten Death at dominoes every Sunday for years. Her family begs her to keep playing; she thinks he lets her win.
  the domino player; Death, who is lonely; her frightened grandson
The whole village has raised one foundling, a week to each house. Now a carriage has come for her.
  the foundling; the lady in the carriage; the cobbler, whose week it is
A farmer sold next spring to a stranger, thinking it a joke. It is May, and his fields lie under snow.
  the snowed-in farmer; the buyer of seasons; the sick girl who was given his spring
The troll under the bridge has saved enough tolls to buy the manor, and the squire is in no position to refuse.
  the thrifty troll; the ruined squire; the steward who serves whoever pays
A girl traded her name for a fiddle. Somebody in the next valley is running up debts with it.
  the nameless fiddler; the imp who wears her name; the debt collector
Three wishes, two used. The couple have not dared to speak in a month.
  the silent wife; the silent husband; the fish, who wants this over with
The rat-catcher’s fee was refused, so she has stayed on and is teaching the rats to read.
  the rat-catcher; the stingy mayor; a rat with questions about the law
A devil comes for a soul and finds it already mortgaged to the parish, the brewery and another devil.
  the junior devil; the cheerful debtor; the parish treasurer
The prize cow has begun to prophesy, but only about the affairs of the judges at the fair.
  the dairymaid; the prophetic cow; the judge with most to hide
A woman promised her firstborn to a witch and then never had one. The witch has moved in and keeps inviting bachelors to dinner.
  the contented spinster; the impatient witch; the bachelor who came for the food
Someone has been mowing the widower’s hay by moonlight, and now presents the bill.
  the widower; the moonlight mower; the daughter who did the hiring
At the hiring fair a labourer asks no wage but the last word in every argument.
  the strange labourer; the farmer who thinks it cheap; the village lawyer
The village shares one piece of luck, kept in a jar and passed round by turns. The jar has been returned empty.
  the keeper of the jar; the suddenly lucky tailor; the expectant mother whose turn it was
A pedlar buys bad memories by the pound. The only witness to the barn fire is in the queue.
  the memory pedlar; the sleepless witness; the farmhand who was blamed
The saint’s finger in the chapel has turned to point at the priest, wherever he stands.
  the nervous priest; the saint, who means it as a compliment; the churchwarden who wants his post
The wolves send an envoy: they will leave the flocks alone, if the village hands over what it took.
  the wolves’ envoy; the head shepherd; the boy who was found in the woods
The oldest oak has walked to the edge of the village, and stands looking in at the carpenter’s window.
  the oak; the carpenter; the living doll carved from its branch
A huntress has wounded a white hart, and the lord of the manor has come down to breakfast limping.
  the huntress; the limping lord; his wife, who ordered the hunt
Children have left crusts for something in the culvert all summer. It has grown, and it wants to know who their enemies are.
  the children’s ringleader; the grateful thing in the culvert; the strict schoolmaster
A bear has wintered in the hermit’s cell, and pilgrims say that the advice has never been better.
  the bear; the evicted hermit; a pilgrim with a terrible decision to make
The path through the wood now comes out somewhere else. The people there would like it put back.
  the lost post rider; the warden of somewhere else; the smuggler who moved it
A charcoal burner has kept one fire alive for thirty years. It has learned to talk, and asks to be taken to town.
  the charcoal burner; the curious fire; the town’s fire warden
The Wild Hunt has lost a hound. It is asleep by a goatherd’s stove, and answers to Biscuit.
  the goatherd; the hound; the master of the Hunt
The outlaws in the greenwood have given the poor so much that, by their own rules, they must now rob them.
  the principled outlaw chief; the newly rich washerwoman; the penniless sheriff
A fox stands trial for theft before the parish, and has called the parson as a witness.
  the fox; the sweating parson; the henwife who brought the charge
Whatever is said beside the hedge comes up in its berries. The jam has just gone on sale.
  the jam maker; the curate who tasted it first; the plotter who is buying every jar
The hedge-layer is the only one who knows what the hedge keeps out. Her hands are failing, and her apprentice has been talking through it.
  the old hedge-layer; the apprentice; the pleasant voice on the other side
Winter has been found asleep in a barn, an old man with a broken leg. Some say set it, and some say bar the door.
  Winter; the bonesetter; the mother who lost a child to the cold
`;
