// A line for each card of lanterns.ts.
export const lanternsCast = `
Tumbler: an ear for locks, bad knees; Flash: reckless, something to prove; Pennick: knows where it went, timid
Dip: light fingers, a borrowed conscience; Judge Harl: the law is mine, no remorse; Tace: innocent of this one, eloquent
Velvet: silent, a good listener; Orris: a nose for poison, proud; Basil: rich, feels ignored
Cordelia: born to manage, unwanted at home; Knuckles: hits hard, relieved; Uncle Crispin: haggles, heartless
Serif: any hand at all, vain; Queen Ottilie: never wrong, a deep game; Marlo: pardoned, unrepentant
Spout: sees everything, made of stone; Sergeant Dunmow: never lets go, by the book; Ashlar: a head for heights, guilty
Magpie: climbs anything, curious; Mr Evening: endless patience, knows her story; Pledge: knows a buyer, two-faced
Ma Starch: runs the underworld, beneath notice; Big Nero: looks the part, bluffing; Squeak: hears things, sells twice
Umber: slips under doors, spiteful; Lucian: owns half the street, avoids the sun; Mrs Tattle: a nose for scandal, fearless
Mole: digs, years out of date; Governor Strake: commands the guard, ambitious; Quail: knows the plan, cold feet
Brandy: knows the tides, wants no trouble; Princess Ilka: imperious, a stranger here; Stamp: bribable, has limits
Old Vixen: the best there was, out of practice; Clara: honest, inherited the knack; Captain Bright: sharp-eyed, in love; Lord Pelf: a fraud, well connected
Trace: finds anything, loses interest; Mrs Gable: a voice like a bell, homeless; Plinth: folds space, must have it
Nemo: dances divinely, nobody inside; Aurelia: a fortune, keeps her word; Visard: makes faces, too good at it
Sabine: a perfect parry, protective; Tierce: fast, tired of being second; Valentin: rich, faints at blood
Inkwell: the right words, in love with both; Captain Roe: brave in battle, tongue-tied; Vellum: well read, shy
La Stella: commands a room, mute; Minna: knows every part, guilty joy; Aria: breaks hearts and glass, fickle; Barnum: the show goes on, overdrawn
Count Rudi: the real one, tiresome; Varnish: charming, flat; Sienna: sees the best in people, unpaid
Sir Mortimer: walks through walls, lonely; Lady Thorne: a withering look, penniless; Gherkin: kind, very rich
Duchess Ida: teaches manners, never loses a bet; Elver: royal blood, slippery; Mr Grey: discreet, will use force
Dolores: weeps at will, truly loved him; Widow Sharpe: misses nothing, inherits all; Lazlo: officially dead, vain
Marlowe: writes what will be, drinks; Minister Voss: powerful, many enemies; Burbage: never breaks character, a real dagger
Wick: knows the dark streets, a romantic; Emil: immune from arrest, naive; Rosa: rouses a crowd, wanted; The Owl: eyes everywhere, pays well
Saffron: dumplings to die for, has had enough; Envoy Pell: promises anything, exhausted; Targ: an army outside, a delicate palate
Celeste: knows everyone, a careless wit; Barb: cutting, grows in the telling; Dorothea: loyal, easily hurt
Kasimir: a file on everyone, lonely; Old Quarto: a savage pen, a bad chest; Towel: keeps secrets, keeps the peace
Aurum: breathes fire, knows every coin; Sir Sterling: inspires confidence, stalling; Penny: quick at sums, honest
Madam Tick: knows what it is worth, young on weekends; Young Alby: old bones, until dawn; Felix: smitten, unobservant
Zosimo: brilliant, no head for money; Mrs Bullion: wants results, brings lawyers; Retort: notices things, overlooked
Little Om: one miracle left, broke; Constance: unshakeable faith, loud; Prelate Gorse: deep coffers, smooth
Clay: immensely strong, asks why; Mr Hawser: drives a bargain, running out of time; Jot: writes words of power, an idealist
Patch: holds the deeds, humble; Lord Tallow: creative accounts, cornered; Boot: a bully, very sorry
Nod: sleeps anywhere, knows his dreams; Croesus: never sleeps, ruthless; Lydia: the rightful heir, resourceful
Madame Zora: sees the end, cannot lie; Mr Prudhoe: knows the odds, evasive; Hale: strong as an ox, persistent
Old Pekoe: not dead yet, mischievous; Cam: truly cares, knows the stock; Cousin Rollo: plausible, no relation; Mr Mild: only wants tea, lucky
Tuppence: will not be put off, small; Ward: a key for every door, names a price; Micah: a loving father, dangerous creditors
Escapement: mends time, guild pride; Dean Azimuth: reads the stars, pedantic; Lucky Jack: a saboteur, nothing to lose
Marguerite: a survivor, not believed; Polly: a head for business, her very voice; Ledger: keeps two sets, meek
Mr Hollow: owns every echo, grasping; Cantrice: forty voices, in arrears; Again: forgets nothing, only repeats
Mrs Crumb: my house and my rules, motherly; Blot: knows the statutes, careless; Third-Floor Ivo: wanted in six lands, a quiet tenant; Colonel Brace: cannon, awaiting orders
Livia: rigs anything, suddenly conscientious; Lord Orsino: buys people, vengeful; Candida: incorruptible, counts twice
Late Henry: beyond the law, owns nothing; Registrar Stet: never errs, the rubber stamp; Merrin: a merry widow, quick-witted
Vera: has read everything, dangerous ideas; Snipe: takes notes, ambitious; Pica: a hidden press, reckless
Old Tamar: rises in anger, a long memory; Woad: rich, stained hands; Portia: well prepared, terrified
Ardent: truly believes, trusts everyone; Comrade Nix: a born organiser, reports nightly; Turner: knows both sides, a change of heart
Ilse: immune to everything, keeps secrets badly; Prince Emmet: beloved, trusting; Vesna: a thousand venoms, proud
Tamsin: draws a good circle, has not studied; Doctor Loll: tenure, idle; Azzle: knows all the answers, overworked
Augusta: solid bronze, wrote the laws; Latch: none shall pass, loves a form; Duke Minor: a great name, feeble
Gentle Wat: looks terrifying, would not hurt a fly; Inspector Pry: thorough, hard of hearing; Bella: keeps order, a doubtful cook
Tot: counts everything, cannot let it go; Mezzanine: outside time, private; Mop: every key, well paid to forget
Frank: the post gets through, tireless; Minister Sayle: delays anything, suave; Old Aeon: cannot die, embarrassed
Motley: common sense, mocks the great; Duke Leo: happy at last, a famous face; Chancellor Rede: runs everything, tempted
`;
