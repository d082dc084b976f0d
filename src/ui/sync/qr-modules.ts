import encodeQR from 'qr';

/** The smallest QR code that holds the data, with its white margin: rows of modules, true where dark. */
export function qrModules(data: string | Uint8Array): boolean[][] {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(data) : data;
  // The encoder takes only text, so the bytes go in by way of its text encoder.
  return encodeQR('', 'raw', { ecc: 'low', encoding: 'byte', textEncoder: () => bytes, border: 4 });
}
