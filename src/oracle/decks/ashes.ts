// Spades: the fallen. Hearts: homecomings. Diamonds: crowns and spoils. Clubs: vows.
export const cards = `
The dead of both armies have made their own peace, and will not lie down until the living sign it.
  the dead sergeant who speaks for both sides; the victorious marshal; the gravedigger who carries messages
The unknown soldier, about to be entombed with honours, is known to one washerwoman. He fought for the other side.
  the washerwoman; the master of ceremonies; the soldier’s ghost, who would rather go home
A suit of armour has walked back from the front, empty, and taken up its owner’s work on the farm.
  the empty armour; the widow; the owner, who deserted and is watching from the woods
A mason is carving the names of the fallen. Each morning there is one more, in a better hand, of someone still alive.
  the mason; the captain whose name appeared today; the carver who comes at night
The ravens have grown fat and clever on ten years of war, and have sent one of their number to start another.
  the raven; the prince who takes its advice; the falconer who understands its speech
A field surgeon cheated Death of one patient, and was to name a substitute by the first snow. It is snowing.
  the surgeon; the patient, newly married; the quiet collector
Wheat from the battlefield makes bread that gives the eater a soldier’s last hour. There is nothing else to eat.
  the baker; the mother who buys every loaf; the officer who gave the order
The drummer who beat the retreat without orders saved six thousand lives. The court martial is at noon.
  the drummer; the general who took the credit; the judge whose son came home
A necromancer has been ordered to dismiss her regiment. They are the only friends she has.
  the army necromancer; the skeleton corporal; the commissioner of the peace
A looter has pulled a ring from a dead hand, and now knows the way to a house where someone is keeping supper warm.
  the looter; the one who keeps supper warm; the ghost in the ring
The god of war has been found among the wounded, too weak to lift a spoon. The nurse has told nobody yet.
  the god of war; the nurse; the arms dealer who is searching the wards
A burned town sets its tables in the open every evening, as if the walls were there. A stranger who knows where each door stood asks to join them.
  the town’s last alderwoman; the stranger who lit the fire; the child who recognises him
The old king is buried with the only copy of the treaty, and the two sides remember it differently.
  the royal tomb warden; the envoy with a spade; the dead king, who lied to both
The chosen one has defeated the darkness, and is nineteen, with no trade. Her mentor has already found a new child.
  the former chosen one; the mentor; the new child
A prisoner of war has run his captor’s farm for six years. The exchange has been agreed, and he is hiding in the hayloft.
  the prisoner; the farmer who needs him; the sister who raised his ransom
A town has put up a statue to its fallen hero, and lives off the pilgrims. He has come home, and he is not much like it.
  the living hero; the mayor; the sweetheart who wrote the ballad
The women who ran the city during the war have changed the locks.
  the acting burgomistress; the returning burgomaster; their son, who guards the gate
A war dragon, discharged with a medal, has followed her rider home to a village of thatched roofs.
  the discharged dragon; the rider; the thatcher who chairs the parish council
Children sent to safety in the elf-woods are being returned. They have beautiful manners and do not blink.
  the eldest of the children; the father who wants his own back; the elf who has grown fond of them
A spy has lived so long under cover that she is the enemy’s best-loved schoolteacher. Her recall has come, with one last order.
  the schoolteacher; her handler; the pupil who is heir to the throne
A company clerk went on writing letters home for the men who died. The families are coming to meet the boat.
  the company clerk; a fiancée who fell in love with the letters; the one real survivor
A soldier left his fear with a hedge witch for safe keeping. She has fed it well, and wants it collected.
  the fearless soldier; the hedge witch; the fear, now as big as a calf
Two families hold deeds to one house, each from a rightful king. Snow has closed the road, and there is one stove.
  the grandmother who fled; the settler who mended the roof; the notary snowed in with them
The new border runs through the middle of an inn, and a wedding party is on the wrong side from the cake.
  the innkeeper; the bride with no papers; the very young border guard
The dark lord’s old nurse has come to ask for the body.
  the old nurse; the paladin who guards it; the disciple who has other uses for it
A sorcerer turned a village into birches to hide it from the army, and has forgotten which wood. The timber contracts have been signed.
  the failing sorcerer; the girl who was away that day; the shipwright who must rebuild the fleet
The lost heir has been found, three times, by three different dukes. The heirs have met in secret and get on well.
  the heir who was a swineherd; the heir who was an actress; the duke with most to lose
The crown burns any unworthy head. The regent has worn it for a year, smiling, and only her hairdresser knows.
  the regent; the hairdresser; the worthy fool who must never try it on
The victors carried off a city’s god as plunder. It likes the new place, and its priests have come to take it home.
  the plundered god; the high priestess; the conqueror, who is being reformed
Unpaid mercenaries have been given a province instead, and its people keep bringing them disputes about drains.
  the mercenary captain; the persistent village elder; the lieutenant who wants to sack it and go
The tribute is a hundred horses and the king’s best friend. The king is shocked to learn who that is.
  the defeated king; the stable hand; the chancellor, hurt at not being chosen
The last granary is full, and its keeper will open it only to the lawful sovereign. She has asked the claimants to settle it by Thursday.
  the granary keeper; the boy king; the rebel countess; the mother who has brought an axe
The weapon that ended the war is nine years old, and would like to go to school.
  the child; the wizard who made her; the foreign agent with sweets and a school prospectus
A deposed tyrant grows prize cabbages under guard. The republic’s first minister has begun to visit after dark, for advice.
  the deposed tyrant; the first minister; the guard who lost a brother to him
The official historian has two accounts of the last battle, and has been offered a castle for each.
  the historian; the queen who was not there; the mule driver who won it
A hostage prince, raised by the enemy, is sent home to rule a people whose language he cannot speak.
  the hostage prince; his interpreter, who has a programme; the foster sister sent to watch him
A smith is beating swords into ploughshares. One famous sword is begging for its life.
  the smith; the famous sword; the farm boy it has been whispering to
A merchant who supplied both armies is giving away her fortune, and cannot find anyone who will touch it.
  the repentant merchant; the proud orphanage matron; the son who wants it kept
The peace is to be sealed by a marriage. The two have met once before, at the ford, and each still has the scar.
  the warrior bride; the warrior groom; the bishop who has hidden the cutlery
A sentry has held a mountain pass for twelve years, and will accept that the war is over only from an officer who is now a beggar.
  the sentry; the officer turned beggar; the trader who needs the pass
A knight swore not to sleep under a roof until she had killed a certain man. He has built her a very good porch.
  the sworn knight; the man she must kill; the squire who is tired of rain
The giants came to the alliance’s aid on a promise of “whatever you ask”. They have finished conferring.
  the giants’ speaker; the diplomat who promised; the queen who was never told
Five comrades swore that the last alive would have the buried pay chest. Three are left, and one has fallen ill rather suddenly.
  the sick veteran; the veteran who brings him soup; the veteran turned constable
An oath-breaker’s hand has stayed loyal to the old queen, and writes to her at night.
  the turncoat general; the queen in exile; the valet who posts the letters
A besieged town promised a saint its finest building if it was spared. The finest still standing is the tavern.
  the saint, come to take possession; the tavern keeper; the abbot who made the vow
A bodyguard swore to die before her lord did. He went first, and now she cannot die at all until he releases her.
  the undying bodyguard; her lord’s sulking ghost; the warlord who wants her services
A messenger arrives with the order to call off the attack, three years late. She wants a receipt, and someone to know who delayed her.
  the messenger; the commander who attacked; the minister who lamed her horse
A girl has trained all her life to avenge her father. The killer is her fencing master, who has been saving up for the day.
  the avenger; the fencing master; the mother who arranged the lessons
The river was sworn to let no enemy cross, and has not been told of the peace. The grain barges are from the wrong side.
  the loyal river; the foreign bargemaster; the druid who would have to admit defeat
The sleeping heroes under the mountain have woken in their country’s hour of need, a year after it. They ask who won.
  the ancient king; the shepherd who blew the horn late; the occupying governor, who is rather good
A temple buys up oaths that people can no longer keep. Somebody has bought the whole stock, and is calling them in.
  the keeper of oaths; the buyer; the baker who once swore to follow a banner anywhere
Each midwinter two enemy captains shared a bottle between the lines. This year one is the other’s jailer, and the hanging is at dawn.
  the jailer; the condemned captain; the daughter who has brought the bottle, and a file
`;
