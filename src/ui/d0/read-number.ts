/** A typed whole number, in full-width digits too. Anything else is NaN, which the gate refuses in plain words. */
export function readNumber(typed: string): number {
  const digits = typed.normalize('NFKC').trim();
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}
