// A line for each card of hearth.ts.
export const hearthCast = `
Obed: strong back, nothing surprises me; Marrit: too cross to die, counts every penny; Lemuel: smooth excuses, sleeps badly
Hanne: feet on the ground, finders keepers; Pip: very short, stickler for form; Orrin: knows every tunnel, sulks
Wim: means well, never stung; Melissa: ten thousand daughters, grieving; Crake: light-footed, smells of fear
Josse: respected, a practised liar; Linnet: remembers the water, patient; Aldith: asks twice, far from home
Nobbs: papers in order, no past; Gervase: cooks the books, quick to panic; Tilda: likes living alone, sharp tongue
Nan Yarrow: knows every birthmark, dozes off; Perrin: fine manners, good with geese; Dot: born to command, barefoot
Ebba: arms like rope, will not give him up; Col: gentle, ready to go; Tally: punctual, only doing my job
Sukey: can sell anything, bone-weary; Barnaby: keeps the old customs, jumpy; Grandmother: older than the inn, must be obeyed
Jory: in the right, crooked neck; Hob: never admits a mistake, well off; Ansel: good with knots, guilt-ridden
Garth: handy with a cudgel, suspicious; Pomona: never sleeps, bears a grudge; Chainey: exact to the inch, unseen by day
Ysolt: keeps a list, cannot be bribed; Osric: pillar of the parish, desperate; Bryony: never stopped asking, blunt
Prue: years of resentment, knows the recipes; Wren: worldly, quick to leave; Thatch: feels nothing, fears fire; Mr Soot: knows the will by heart, smug
Florian: charming, asks awkward questions; Mother Ash: kindness itself, the harvest comes first; Dunn: good at hiding, half starved
Tatters: tireless, earnest; Giles: tight-fisted, proud of his land; Merry: a bag already packed, clever; Corvin: silver tongue, loves trouble
Elsie: fairy manners, never did a chore; Nettle: earned my place, cannot touch iron; Maud: loves them both, cannot choose
Annis: nimble fingers, full of doubt; Tobit: devoted, jealous; Rook: mends anything, just passing through
Elin: never gives up, blistered hands; Anders: speaks for the family, hisses; Finn: born to fly, selfish
Brenna: hammer and tongs, overprotective; Rivet: made of iron, longs for the sea; Jago: knows every road, easy promises
Dr Quill: reads old hands, in debt; Gudrun: iron will, many sons; Eustace: long memory, short temper
Lauri: young legs, sixty years behind; Old Sam: raised myself, bitter; Scree: strong as stone, new to people
Dame Fitch: knows every heart, overpromises; Robin: handsome, cannot say no; Berta: a contract is a contract, hearty; Avon: gets her way in time, floods when crossed
Sorrel: gifted, butterfingers; Mungo: complains to the top, lovelorn; Thunder: trained for battle, in love
Tomkin: knows every floorboard, easily slighted; Piers: new ideas, notices nothing; Goody Lark: generous, covetous
Davy: old soldier, a borrowed name; Agnes: hears every lie, needs a son; Silas: digs for proof, greedy
Granny Pim: sharp player, too proud to be pitied; Death: comes to everyone, lonely; Ned: pleads well, would cheat for her
Tuesday: a bit of every trade, loved by all; Lady Vane: used to obedience, a secret sorrow; Awl: stubborn, soft-hearted
Hodge: laughs too soon, hard-working; Mr Vernal: reads the small print, unhurried; Posy: flowers follow her, frail
Grum: huge, shrewd with money; Aldous: an old name, debts; Finch: knows where it all is, for hire
Hush: plays like a devil, easily forgotten; Jenny: spends freely, a stolen name; Dunning: always finds them, literal
Mab: speaks with a look, one wish in mind; Noll: patient, about to burst; Gill: grants wishes, fed up
Piper: rats obey me, a born teacher; Bumble: holds the purse, pompous; Whiskers: reads law, small and quick
Snick: eager, out of my depth; Jolly Tom: owes everyone, unworried; Mrs Tithe: first in line, fears no devil
Daisy: up before dawn, hears everything; Buttercup: sees what will be, no tact; Judge Marrow: dignified, much to hide
Edith: happy as I am, immovable; Hagatha: old magic, meddles; Bertie: bottomless appetite, oblivious
Walter: honest, still in mourning; Sickle: works by moonlight, always collects; Kit: practical, acts without asking
Amen: has the last word, never tires; Bull: loves a bargain, loves an argument; Pettifer: finds the loophole, vain
Mercy: scrupulous, trusting; Stitch: absurdly lucky, a bad liar; Joan: fierce, due any day
Lethe: a pack full of sorrows, soothing; Amos: saw it all, worn out; Jem: innocent, hot-headed
Father Odo: quietly good, expects the worst; Saint Bride: small miracles, only points; Grice: ambitious, holds the keys
Greymuzzle: speaks for the pack, keeps a bargain; Rafe: deadly with a sling, gives nothing back; Cub: raised by wolves, torn
Old Oak: slow and vast, wants her child; Joiner: clever hands, a lonely man; Acorn: made of wood, curious
Diana: never misses, asks no questions; Lord Hart: a beast by night, wounded; Isaude: knows perfectly well, cold
Moll: gives the orders, nine years old; Crumb: still growing, eager to please; Mr Birch: a terrible glare, secretly fair
Bruin: a good listener, a bear; Anselm: learned, envious; Faith: has walked far, takes things as signs
Posthaste: fast horse, hopelessly lost; Warden Yon: strange laws, polite; Sly: knows the short cuts, in too deep
Collier: tends any flame, solitary; Ember: burns, wants to see everything; Dowse: bucket at the ready, takes no chances
Nanny: sure-footed, will not be bullied; Biscuit: runs down anything, likes it here; Herne: rides the storm, misses his dog
Marian: rules are rules, a fine shot; Suds: new money, strong arms; Sheriff Poole: knows their tricks, threadbare
Reynard: cunning, guilty; Parson Gale: eloquent, fond of chicken; Biddy: counts her hens, loud
Damson: a famous recipe, innocent; Curate Lamb: knows too much, blushes; Mordaunt: deep pockets, a plot to hide
Hawthorn: knows what is out there, failing hands; Sprig: quick to learn, lonely; Friend: so reasonable, cannot cross
Winter: a killing frost, a broken leg; Splint: heals all comers, steady hands; Ruth: will not forgive, has the town’s ear
`;
