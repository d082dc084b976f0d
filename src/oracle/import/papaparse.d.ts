// The published types bring in all of Node's globals, which the pure folders must not see.
declare module 'papaparse' {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: '\n' }): { data: string[][]; errors: unknown[] };
  };
  export default Papa;
}
