/** See scripts/emblem-art.ts. */
declare module 'virtual:emblem-art' {
  const address: string;
  export default address;
}
