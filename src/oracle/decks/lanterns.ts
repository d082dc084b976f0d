// Spades: crime. Hearts: society. Diamonds: trade. Clubs: office and law.
export const cards = `
Two gangs have tunnelled into the same vault on the same night. It is empty, but for a clerk who begs to be taken along.
  the veteran safebreaker; the rival gang’s upstart; the clerk in the vault
A pickpocket has lifted a judge’s conscience and cannot sleep. The judge has never felt better.
  the sleepless pickpocket; the carefree judge; the prisoner to be sentenced tomorrow
An assassin has been hired by both halves of a marriage, and is trying to get them to talk.
  the soft-hearted assassin; the perfumer; the perfumer’s husband
The kidnappers have lowered the ransom three times. Their hostage is now running the gang.
  the capable hostage; the former gang leader; the uncle who will not pay
A forger’s masterpiece is a royal pardon. The queen has seen it, and remembers signing it.
  the forger; the queen; the traitor who walked free
The gargoyles saw who did it. They will testify, in return for being turned to face the sea.
  the eldest gargoyle; the stubborn watch sergeant; the cathedral’s guilty mason
A burglar breaks into a shuttered mansion and finds a table laid, with her name on the place card.
  the burglar; the host who has waited for years; the fence who gave her the address
The city’s most feared crime lord is three laundresses and a rumour. Somebody has turned up claiming to be him.
  the head laundress; the impostor; the informer who sold the secret
A shadow, dismissed without a reference, is selling what it knows about its old master.
  the dismissed shadow; the shadowless banker; the publisher of a scandal sheet
A prisoner has been digging for eleven years, and has come up in the governor’s wine cellar in the middle of a conspiracy.
  the escaping prisoner; the plotting governor; the conspirator with cold feet
The smugglers’ newest cask is knocking, and asks in a foreign accent whether this is the embassy.
  the smuggler; the princess in the cask; the customs officer who has been bribed for brandy only
A retired thief must put back everything she ever stole before her daughter marries the chief of the watch.
  the retired thief; her daughter; the chief of the watch; an owner who preferred the insurance
A street has been stolen. Its residents, who were out at the time, have hired someone to find it.
  the finder of lost things; the residents’ furious spokeswoman; the architect who collects streets
At midnight the masks come off, and one guest has nothing underneath. He has been the best dancer all evening.
  the empty guest; the heiress who said yes to him; the mask maker
Two duellists have each sent a hired substitute. The substitutes are sisters.
  the elder sword for hire; the younger sword for hire; the fop who insists on blood
A letter-writer has been composing both sides of a courtship. The couple meet tonight, and each wants her within whispering distance.
  the letter-writer; the tongue-tied captain; the bookbinder he is courting
The diva’s voice has left her for the understudy, and says that it is happier there.
  the silent diva; the understudy; the voice; the impresario with a full house
A portrait has been receiving visitors while its subject is abroad. He is back, and his friends prefer the portrait.
  the returning count; the charming portrait; the painter who flattered him
A ruined family hires out its ancestral ghost to haunt the newly rich. He has been invited to stay.
  the ancestral ghost; the proud dowager; the pickle merchant who is kind to him
A duchess wagers that she can pass off an eel seller as a prince. She does not know that he is one.
  the duchess; the eel seller; the agent sent to bring him home
The professional mourner wept real tears at the funeral, and the widow wants to know why.
  the professional mourner; the sharp-eyed widow; the deceased, listening from the gallery
Tonight’s new play shows a murder that has not happened yet. The victim has a box.
  the playwright; the minister in the box; the actor who has been handed a real dagger
A lamplighter leaves one lamp dark each night, for the sake of two people who meet there. Now she has been paid to light it.
  the lamplighter; the ambassador’s son; the revolutionary he meets; the spymaster
The cook who is the true reason for the peace talks’ success has been refused a night off.
  the slighted cook; the desperate diplomat; the warlord who came for the dumplings
A fashionable hostess has one evening to unsay a remark. It has grown legs and is going from door to door.
  the hostess; the remark; the old friend whom it has not yet reached
A bathhouse admits no weapons and no titles. Two old men who have become friends there are about to learn each other’s names.
  the chief of the secret police; the pamphleteer he hunts; the attendant who has always known
The dragon whose hoard backs the currency wishes to make a withdrawal.
  the dragon; the governor of the bank; the cashier who knows what is really in the vault
A pawnbroker holds a customer’s youth, and the ticket runs out at dawn. She has been wearing it on weekends.
  the pawnbroker; the old man of twenty-five; the suitor who has met her only on weekends
An alchemist has finally made gold, at slightly more than the price of gold. The investors are on the stairs.
  the alchemist; the chief investor; the assistant who noticed what the by-product does
A small god has gone bankrupt, and his last eleven worshippers are to be auctioned as one lot.
  the bankrupt god; his most stubborn worshipper; the bidder from a larger temple
The golems at the docks have stopped work. Somebody has added a word to the scrolls in their heads, and the word is “why”.
  the golems’ spokesman; the shipowner with a cargo of ripe pears; the scribe’s apprentice
A beggar has been lending out his takings for fifty years, and calls in the loan on the palace.
  the beggar; the royal treasurer; the guard who kicked him yesterday
The rich pay the poor to sleep for them. One sleeper has been having a client’s dreams, and knows where the will is hidden.
  the hired sleeper; the wakeful magnate; the disinherited niece
A fortune-teller and an insurer have gone into partnership. Their best customer wants to know why he has been turned down.
  the fortune-teller; the insurer; the customer in perfect health
A tea merchant leaves everything to whoever is in the shop when he dies. He has been poorly for a week, and nobody will go home.
  the tea merchant; his loyal shop girl; the long-lost cousin; a customer who only wants tea
The night market sells a key to any door. A child has saved up, and asks for the one to the debtors’ prison.
  the determined child; the key seller; the father who is safer inside
Two guilds claim the right to repair the clock that makes the days pass. It has been Tuesday for some time.
  the master clockmaker; the dean of the astronomers; the man due to hang on Wednesday
A shipwrecked merchant comes home to find that her parrot has run the firm in her voice, and doubled its profits.
  the merchant; the parrot; the bookkeeper who arranged it
The man who owns the city’s echoes has raised the rent, and the cathedral choir is in arrears.
  the landlord of echoes; the choirmistress; an echo that remembers an old confession
By a slip of the pen, a rat-infested tenement is now a sovereign state. Its landlady has begun receiving fugitives.
  the sovereign landlady; the clerk who slipped; the fugitive on the third floor; the besieging colonel
The doge is chosen by lot, and the lot has fallen on the woman who was paid to rig it for somebody else.
  the accidental doge; the nobleman who paid; the incorruptible teller of lots
A man declared dead by the registry has found that he cannot be arrested.
  the officially dead man; the registrar who never errs; the wife who is enjoying her pension
The censor has read every banned book, and is now the most dangerous thinker in the city. Her assistant has noticed.
  the censor; the ambitious assistant; the printer who wants her manuscript
The river has been summoned to court for flooding, and has come, with a countersuit.
  the river; the dyer who fouled it; the young advocate on her first case
Every member of the revolutionary cell is a police spy, except one. The uprising is tomorrow.
  the only true believer; the spy who leads the cell; the spy who has been won over
The royal food taster has become immune to everything, and has not mentioned it.
  the taster; the trusting prince; the poisoner whose pride is hurt
A student has summoned a demon to sit her examination. The examiner has summoned the same one to mark it.
  the student; the idle examiner; the overworked demon
The bronze statue of the founder has climbed down and joined the queue of petitioners. She has been told to come back with papers.
  the bronze founder; the doorkeeper; the descendant who rules in her name
The executioner has never had to do it, and has kept thirty condemned people in his cellar. There is to be an inspection.
  the gentle executioner; the inspector; the poisoner who runs the cellar
A census taker has counted one more floor in the tower going down than going up.
  the census taker; the tenant of the extra floor; the caretaker who is paid in very old coins
The dead letter office has found a declaration of war, ninety years late. Regulations say that it must be delivered.
  the dutiful postman; the foreign minister; the immortal who sent it in a temper
For one night of carnival the fool rules the city. It is morning, the real duke cannot be found, and the fool’s decrees are working.
  the fool; the duke, happily washing dishes; the chancellor who must find him
`;
