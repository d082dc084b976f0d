// Spades: the deep. Hearts: fellow travellers. Diamonds: the desert road. Clubs: the edge of the map.
export const cards = `
The anchor comes up with a note tied to it: “Kindly stop doing that.”
  the captain; the householder from the sea bed; the diver sent down to apologise
An island has woken, and means to rejoin its pod. Four hundred people live on its back.
  the island; the harbour mistress; the priest whose song kept it asleep
A pearl diver has been given a second breath by someone below, and must hand it back on her wedding day.
  the pearl diver; the lender of breath; the betrothed, who cannot swim
The drowned crew of a warship climb aboard and ask, caps in hand, for their back pay.
  the drowned boatswain; the purser who survived; the admiral’s daughter
A siren has lost her voice, and wants passage to a doctor. She offers to point out the rocks.
  the hoarse siren; the pilot whose brother she wrecked; the ship’s surgeon
The tide went out nine days ago. Someone is walking in across the sea bed, carrying a list of terms.
  the sea’s ambassador; the salt baron who gave offence; the wreck-picker who is getting rich
A lighthouse keeper tends a lamp that points straight down. The oil has not been delivered.
  the lighthouse keeper; the oil merchant; the pilot of something rising
A harpooner and a white-scarred serpent have hunted each other for so long that neither has any other friend. A prince has hired a fleet to kill it.
  the old harpooner; the serpent; the trophy-hunting prince
A net brings up a bell from a sunken city, with the bell-ringer still holding on. He says that he was sounding the alarm.
  the fisherwoman; the ancient bell-ringer; the one he was warning against
A seal has come to the customs house to report a stolen coat, and describes the governor’s.
  the seal; the governor; the honest customs officer
The ship’s figurehead refuses to go any farther, and will tell only the cabin boy why.
  the figurehead; the cabin boy; the owner, who has overinsured the ship
A storm has followed one ship for three years, at a respectful distance. The cook finally admits to being its mother.
  the ship’s cook; the young storm; the mate who wants her put ashore
The sea king’s heir must spend a year on land, and has been apprenticed to a fishmonger.
  the sea king’s heir; the fishmonger; the bodyguard disguised as a lobster
The mutiny has succeeded, and nobody can navigate but the captain, who is enjoying the rest.
  the deposed captain; the mutineers’ leader; the passenger who must arrive by the new moon
A castaway declines to be rescued until she has finished her argument with the island’s other inhabitant.
  the castaway; the god of a very small island; the brother who spent a fortune searching
A pirate queen’s treasure map is tattooed across her three former husbands.
  the pirate queen; the husband who became a monk; the husband who became a judge; the husband who still hopes
An interpreter has been improving what both sides say for a month. Now they want to swear brotherhood, on the agreed terms.
  the interpreter; the rude explorer; the ruder chieftain
A pilgrim is carrying her teacher’s ashes to the holy mountain. The ashes keep suggesting detours.
  the pilgrim; the late teacher; the old flame who lives on the detour
The bride sent across the sea changed places with her maid on the first day. Land is in sight, and only one wants to change back.
  the princess turned deckhand; the maid turned princess; the waiting groom
A stowaway is found in the hold: the captain, thirty years older, who asks them to turn around.
  the young captain; the old captain; the navigator, whom the old one cannot look at
A famous traveller made up every word of her book. A reader has hired her as guide, and so far it is all coming true.
  the lying author; the devoted reader; the tyrant from chapter nine
An exile may never set foot on any land that the emperor rules. The emperor is conquering his way along the coast, just behind.
  the exile; the emperor, who wants to be forgiven; the skipper who cannot stop anywhere
Two ships meet in mid-ocean, each full of people fleeing to the other’s country.
  the eastbound elder; the westbound elder; the agent who sold both sets of tickets
A ferryman can leave only when someone takes the oar. His new passenger knows the story, and has come on purpose.
  the ferryman; the willing passenger; the daughter racing to stop her
A sailor has a sweetheart in every port. They have formed a company and bought his ship.
  the sailor; the chairwoman of the sweethearts; the sweetheart who really loves him
Nine swore to share the last cask equally. There are ten at the ladle, and everyone remembers everyone.
  the quartermaster; the tenth castaway; the youngest, who has always had a twin
The people of a mirage ask the caravan for help: someone has stopped believing in their well.
  the mayor of the mirage; the caravan mistress; the sceptical geographer
A freed djinn has no idea what to wish for, and follows her liberator about, asking.
  the freed djinn; the camel driver who freed her; the collector with an empty bottle
The only well for nine days’ ride charges one true secret a bucket. The royal envoy is very thirsty.
  the keeper of the well; the royal envoy; the spy who lives at the bottom
A sphinx has run out of riddles, and will not let the caravan by until somebody gives her a new one.
  the sphinx; the poet who is saving his last good idea; the merchant with a load of ice
A dune has moved, uncovering a city in the middle of its market day. Its people ask how the siege is going.
  the captain of the buried gate; the besiegers’ descendant; the tomb robber who feels awkward
A rainmaker is leading a cloud across the desert on a rope. Each town on the way has a reason why it should stop there.
  the rainmaker; the homesick cloud; the headman of a dying town
The library that travels on four hundred camels, in alphabetical order, has lost the letter M.
  the mounted librarian; the bandit who is learning to read; the queen who needs the book on Medicine
A fallen star is working at a caravanserai to earn the fare home. Navigators are going astray without her.
  the fallen star; the innkeeper who keeps adding to her bill; the ruined navigator
An army has been marching toward a battle for two hundred years, raising children on the way. The scouts report that it is over the next ridge.
  the hereditary general; the scout; the beekeeper who lives on the battlefield
A glass-blower has made a palace from the sand of a holy place, and the walls repeat the prayers.
  the glass-blower; the sleepless sultana; the nomad whose prayer names a murderer
A merchant has crossed the world with a sealed box, and arrives to find the recipient not yet born.
  the weary merchant; the expectant mother; whoever is in the box
A roc has adopted a tax collector, and brings him an elephant a day. His office wants him back.
  the tax collector; the doting roc; the elephant drover
Two tribes have raced once a year for the right to the oasis. This year both riders have privately decided to lose.
  the rider of the dunes; the rider of the salt flats; the grandmother who has bet everything
At the edge of the world there is a fence, and a woman who says that it used to be much farther out.
  the keeper of the fence; the royal surveyor; the farmer who has been selling off the edge
A mapmaker drew a false island to catch copyists. Its ambassador has come to ask for a better harbour.
  the mapmaker; the ambassador of the false island; the rival who copied it, with a volcano
The moon has run aground on a reef, and the salvage laws are clear.
  the salvage captain; the moon’s embarrassed pilot; the werewolf who wants it left there
A monastery on an iceberg is drifting south. The abbot calls it a lesson; the cellarer knows what is frozen in the middle.
  the serene abbot; the cellarer; the thawing founder
The north wind has been arrested in a small port for damage to washing. No ship can leave.
  the north wind; the unbending constable; the captain with medicine aboard
An expedition reaches the unclimbed summit, where an old woman has been grazing goats. They offer her a great deal to be elsewhere.
  the celebrated explorer; the goatherd of the summit; the porter who is her grandson
In this port, strangers are given a dead citizen’s name, house and quarrels. The navigator has drawn a good house and a duel.
  the navigator; the inherited enemy; the inherited spouse
The compasses have all begun to point at a girl who guts herring.
  the herring girl; the admiral who wants her kept still; the old North, who has retired
A ladder hangs from the sky over open water. Someone is climbing down, with luggage, in a hurry.
  the fugitive from the sky; the lone fisherman; the bailiff, a hundred rungs behind
The place where lost things wash up has a queen, and she has been sent a child by mistake.
  the queen of lost things; the child; the father who got lost on purpose
The sun rises from a gate in the far east, and the family that opens it is not on speaking terms.
  the sister with the key; the brother with the oil can; the traveller sent to ask about the dark
Migrating birds carry the year’s souls south. A fowler has netted one that he recognises.
  the fowler; his wife, now a crane; the leader of the flock
A ship has sailed round the world and come home from the other side. Everything is the same, except that they never left.
  the captain who sailed; the captain who stayed; the husband of one of them
`;
