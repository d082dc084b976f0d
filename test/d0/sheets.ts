// The designer's worked example, with its traits spread over the columns.
export const GUNMAN = `Primary
- Trickshot
  - how: revolver specialist
  - how: quickdraw
- Steady Hand
Secondary
- Professional Soldier (plays by the rules; 800 hours on the rifle range)
Reserve
- Grudge`;

export const GYMNAST = `Primary
- Fast Reflexes
- Fit as a Fiddle
  - why: from gymnastics training
Tertiary
- Acrobat
  - parallel bar specialist
  - since age 5`;

export const VETERAN = `Primary
- Professional Soldier (plays by the rules; 800 hours on the rifle range)
- Steady Hand
- Night Owl (why: years of sentry duty)
- Field Medic (how: improvises)
- Reads a Room
- Marathon Runner
- Poker Face
- Quartermaster’s Friend (owes him money)
Secondary
- Speaks Portuguese
- Mechanic (diesel engines; since age 12)
- Intimidating
- Light Sleeper
Tertiary
- Old Comrades (in every port)
- Lucky Coin
- Demolitions (bridges; quietly; by the book)
Reserve
- Nothing Left to Lose
- Last Stand (for a friend)
- Inheritance`;
