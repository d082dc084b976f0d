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
