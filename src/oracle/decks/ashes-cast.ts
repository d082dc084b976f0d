// A line for each card of ashes.ts.
export const ashesCast = `
Sergeant Bone: speaks for the dead, nothing left to fear; Marshal Roake: never lost, cannot stop; Spade: trusted by both, tired
Greta: never forgets a shirt, truthful; Lord Pomp: the ceremony goes on, flustered; Janek: unseen, homesick
Clank: tireless, hollow; Widow Ans: runs the farm, prefers it so; Dirk: lives rough, ashamed
Chisel: a steady hand, sits up nights; Captain Ferris: hard to kill, rattled; Nightwork: knows who is next, a perfectionist
Morrigan: whispers counsel, hungry; Prince Edric: an army, easily led; Jess: speaks with birds, low-born
Doctor Varga: cheats Death, out of time; Lucan: so happy, owes a life; Mr Snow: cannot be refused, courteous
Rye: feeds the town, has tasted it all; Mother Ilona: searching, will pay anything; Major Holt: gave the order, will not eat
Tam: soldiers heed my drum, fourteen; General Blaise: a hero in print, a coward; Judge Amory: knows the law, owes the boy
Morwen: raises the dead, shy; Corporal Ribs: loyal, falls to pieces; Commissioner Pax: full powers, squeamish
Crow: takes what is there, never had a home; Hedda: keeps hoping, no fool; Anton: a voice in the ear, jealous
Old Ares: stirs the blood, weak as a kitten; Sister Wren: heals anyone, keeps a secret; Mr Shot: rich, needs a war
Alda: holds the town together, remembers every door; Flint: knows fire, wants to atone; Mite: saw his face, silent
Warden Crypt: guards the dead, incorruptible; Envoy Marl: ends justify means, a spade; King Osmund: a charming liar, dead
Dawn: slew the darkness, no trade; Master Grey: a wizard’s wiles, uses people; Sparrow: destined, eager
Mikel: green fingers, happy here; Farmer Oda: gruff, needs him; Katrin: sold everything, will not go home alone
Plain Will: a survivor, a disappointment; Mayor Gilt: loves a crowd, the town needs money; Rosalind: a way with words, loves the statue
Mistress Kay: runs it better, holds the keys; Burgomaster Jan: veterans at his back, hurt; Pieter: guards the gate, caught between
Cinder: breathes fire, only wants to help; Rider Ash: fearless aloft, cannot send her away; Reed: chairs the meeting, has a point
Alys: perfect manners, does not blink; Bram: a father’s love, cold iron; Silverleaf: glamour, has grown fond
Miss Linden: a trained killer, loves her class; Control: knows her past, cold; Little Max: heir to the throne, adores her
Scriven: writes in any voice, too kind; Elise: knows every letter, in love; Private Orr: saw them die, blunt
Bold Harry: fears nothing, no caution; Mother Sloe: hedge magic, out of room; Dread: knows his weak spots, wants to come home
Baba Zofia: the old deed, unbudgeable; Settler Jon: good with his hands, nowhere else to go; Notary Seal: even-handed, freezing
Host Midway: at home in two lands, a smuggler; Bride Anka: determined, no papers; Private Pim: has orders, sixteen
Nurse Tabby: fears nobody, loved him; Sir Galen: a holy sword, doubts; Acolyte Vex: dark rites, devoted
Old Merrow: great magic, forgetful; Betula: knows them by their bark, alone; Adze: a royal contract, a decent man
Hogg: calls pigs, honest; Viola: plays a queen, ambitious; Duke Sarn: a private army, all at stake
Regent Maud: smiles through pain, rules well; Comb: hides anything, discreet; Simple Wat: truly worthy, tries things on
Great Bel: works wonders, enjoys the change; Priestess Ione: holy wrath, jilted; Warlord Kesh: a conqueror, trying to be good
Captain Hawk: wins battles, interested in drains; Elder Mudge: never goes away, knows the custom; Lieutenant Torch: the men’s favourite, greedy
King Alaric: still a king, friendless; Straw: good with horses, tells him the truth; Chancellor Prewitt: indispensable, wounded pride
Keeper Garner: holds the only key, a stickler; King Otto: the true line, eight years old; Countess Rada: rebels at her back, impatient; Big Marta: an axe, hungry children
Nova: can level a city, nine years old; Magister Kell: knows the word that stops her, remorseful; Mr Toffee: good with children, a spy
Old Iron: understands power, grows cabbages; Minister Clement: high ideals, out of her depth; Guard Brann: always watching, wants justice
Clio: weighs the evidence, would like a castle; Queen Berengar: regal, needs the legend; Muleteer Joss: stubborn, was there
Prince Ren: a foreign education, means well; Dragoman: puts words in mouths, a radical; Sister Kaia: a quick blade, fond of him
Smith Vulka: hammer and anvil, sick of war; Widowmaker: never lost a fight, wheedles; Jack: strong, dreams of glory
Madam Lucre: a vast fortune, shunned; Matron Steel: proud, sixty mouths to feed; Junior: good lawyers, entitled
Brynja: axe and shield, admires his backhand; Torvald: sword and spear, nervous; Bishop Mild: keeps the peace, sleeves full of knives
Sentry Onna: holds the pass, trusts nobody; Ragged Colonel: the old voice, drinks; Trader Mull: persuasive, perishable goods
Dame Ysolde: a deadly lance, bound by an oath; Gentle Piet: a good carpenter, did do it; Squire Damp: resourceful, a permanent cold
Speaker Hulm: tall as a tower, slow and exact; Envoy Glib: talks his way out, terrified; Queen Adela: keeps her word, a temper
Old Cobb: tough as boots, shamming; Ladle: so attentive, knows herbs; Constable Pike: a nose for murder, stands to gain
General Vane: a master of tactics, a treacherous hand; Queen Isaure: inspires loyalty, patient; Valet Mum: discreet, serves two masters
Saint Odile: miracles, likes the place; Tapster Joe: the town’s friend, will not budge; Abbot Rash: a fine preacher, promises too much
Shield: cannot die, weary; Lord Peeve: haunts, holds a grudge; Warlord Grask: a horde, makes offers
Courier Fleet: always delivers, wants a receipt; Commander Stroud: decisive, must not have been wrong; Minister Sable: covers his tracks, got rich
Inga: a lifetime of practice, loves her teacher; Maestro Ruy: the better blade, ready to die; Mother Vendel: plans far ahead, implacable
Old Ford: sweeps armies away, loyal; Bargee Lotte: reads any water, an enemy accent; Druid Alder: speaks to rivers, never surrendered
King Arth: a legend in arms, overslept; Shepherd Tardy: has the horn, sheepish; Governor Fair: governs well, a foreigner
Keeper Troth: knows every oath, needed the money; Mr Holder: owns your word, a hidden cause; Baker Crust: was a soldier once, a family now
Captain Lock: does his duty, a true friend; Captain Rask: gallant, at peace; Little Vin: a file in the bottle, nerve
`;
