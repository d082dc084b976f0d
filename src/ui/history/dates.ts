/** A phone's clock can say anything, even a time that no calendar has. */
function format(options: Intl.DateTimeFormatOptions): (time: number) => string {
  const formatter = new Intl.DateTimeFormat(undefined, options);
  return (time) => (Number.isNaN(new Date(time).getTime()) ? 'date unknown' : formatter.format(time));
}

export const dayOf: (time: number) => string = format({ dateStyle: 'medium' });
export const momentOf: (time: number) => string = format({ dateStyle: 'medium', timeStyle: 'short' });
