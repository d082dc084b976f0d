// A line for each card of salt.ts.
export const saltCast = `
Captain Orla: commands a deck, never apologises; Mr Fathom: at home in the deep, at the end of his patience; Plumb: holds a long breath, tactful
Old Hump: vast, homesick; Maren: four hundred to look after, decisive; Brother Lull: a lulling song, hoarse
Nacre: breathes under water, in love; Undine: lends and collects, lonely; Teo: devoted, cannot swim
Bosun Wrack: already drowned, polite; Purser Skint: a survivor, spent the money; Honora: her father’s name, a sense of justice
Lorelei: knows every rock, only whispers; Sunniva: a steady helm, wants revenge; Sawbones: cures most things, curious
Nerio: the tide behind him, formal; Baron Halite: rich, never backs down; Flotsam: an eye for salvage, greedy
Faro: never missed a night, afraid of the dark; Mr Tallis: cash in advance, a sceptic; Deepmost: steers a leviathan, nearly blind
Quill: a sure throw, no other friend; Whitescar: crushing coils, getting old; Prince Hugo: a whole fleet, spoiled
Nessa: hauls anything, practical; Toller: raises the alarm, centuries late; The Guest: pleasant, drowns cities
Sela: swims like a seal, cold without it; Governor Pelt: above the law, vain; Excise: honest, no prospects
Prow: sees what is ahead, wooden; Nipper: up the rigging, never believed; Mr Lloyd: well insured, in a hurry
Mother Skillet: feeds everyone, a wild past; Squall: thunder and lightning, wants a hug; Mate Harker: the crew’s ear, superstitious
Marin: fish obey me, new to legs; Mrs Gurnard: quick with a knife, no nonsense; Claws: armoured, a poor disguise
Captain Ames: reads the stars, in no hurry; Red Bess: the crew’s darling, lost; Mr Lunt: a heavy purse, changes at new moon
Robina: lives on anything, must be right; Motu: almighty for forty paces, petty; Edmund: never gave up, ruined
Queen Maeve: cutlass, marries in haste; Brother Paul: serene, the north third; Judge Tobias: stern, the south third; Hopeful Lew: still in love, has the X
Lingo: nine tongues, improves the truth; Sir Blunt: intrepid, rude; Chief Orm: many spears, ruder
Sumi: dutiful, tireless on the road; Master Ko: wise, in an urn; Jasmine: remembers him differently, hospitable
Isa: hauls a rope, free at last; Tansy: regal, will not go back; Prince Aurel: kind, has seen a portrait
Young Drake: bold, takes no advice; Old Drake: knows what happens, haunted; Stella: never off course, trusting
Mandeville: invents freely, never left home; Fidelia: knows it by heart, believes; Zaum the Ninth: cruel as written, wants a new ending
Ovid: always packed, unforgiving; Emperor Tai: endless armies, sorry; Skipper Noor: outsails anyone, low on water
Elder Dawn: leads a people, full of hope; Elder Dusk: leads a people, knows better; Mr Passage: sells dreams, a fast boat
Oarsby: knows the crossing, longs to leave; Mr Still: mind made up, calm; Swift: runs like the wind, furious
Jack Tar: irresistible, cornered; Madam Chair: owns the ship, organised; True Anna: really loves him, the casting vote
Ration: counts exactly, armed; Tenner: everyone’s old friend, thirsty; Benjy: loves his twin, beginning to wonder
Mayor Shimmer: hard to pin down, fading; Zahra: knows the sands, hard-headed; Dr Strabo: disproves things, parched
Samira: boundless power, cannot decide; Hamid: content, good with beasts; Stopper: binding words, covetous
Bir: knows a lie, never gives credit; Envoy Tariq: secrets of state, thirsty; Drip: hears everything, damp
Sphinx: lion’s claws, bored; Rumi: one good idea, precious; Mr Frost: haggles fast, melting stock
Captain Ur: holds the gate, ancient news; Idris: an heirloom sword, apologetic; Trowel: knows the traps, pockets full
Mazin: leads the weather, gave my word; Nimbus: full of rain, weepy; Headman Dara: desperate, a sharp knife
Alif: knows where everything is, rides hard; Mim: an ambusher, sounding it out; Queen Saba: a sick child, no patience
Vega: shines, bad with money; Host Karim: pads the bill, genial; Astrolabe: knew the sky, drinks
General Pekko: born to command, has never fought; Outrider: sees far, tempted to lie; Melis: bees, will not move
Cullet: shapes glass, impious; Sultana Leyla: absolute rule, sleepless; Anwar: knows who did it, devout
Marco: has been everywhere, never looked inside; Amara: calm, wary of gifts; Knock: patient, knows the future
Levy: assesses anything, feels loved; Mama Roc: blots out the sun, dotes; Mahout: elephants obey me, wants damages
Dune: a peerless rider, in love; Sabkha: a peerless rider, owes a debt; Nana Zee: fixes races, has bet it all
Verge: mends the edge, unheeded; Sir Rood: exact measures, vertigo; Farmer Brink: sells anything, short-sighted
Mercator: what I draw is so, stickler; Envoy Nusquam: diplomatic, not quite real; Tracey: copies anything, embellishes
Captain Grapnel: knows salvage law, tows anything; Selene: steers the moon, mortified; Lupe: tooth and claw, cured for now
Abbot Floe: serene, does nothing; Brother Cask: practical, knows what is below; Saint Rime: terrible zeal, half frozen
Boreas: blows a gale, gave his parole; Constable Peg: the law is the law, unafraid; Captain Lind: lives depend on me, will break rules
Sir Summit: famous, must be first; Granny Crag: climbs like a goat, unimpressed; Tenzo: carries everything, embarrassed
Rhumb: finds the way, no swordsman; Don Ferro: a deadly blade, nothing personal; Inez: has had five of him, hopeful
Sild: quick with a knife, compasses love me; Admiral Keel: the whole navy, exasperated; Old North: constant, retired
Cirrus: stolen luggage, light as air; Lone Pedro: a small boat, minds his business; Bailiff Zenith: a heavenly warrant, out of breath
Queen Odd: has all that was lost, keeps things; Button: brave, six years old; Tomas: lost on purpose, will not leave without her
Aurora: holds the key, owed an apology; Matins: oils the hinges, not speaking; Candle: a peacemaker, has come a long way
Snare: nets anything, cannot let go; Grue: flies, half remembers; Skein: guides the dead, cannot wait
Captain Out: has seen the world, a stranger at home; Captain Home: has it all, full of regret; Matthias: a good husband, bewildered
`;
