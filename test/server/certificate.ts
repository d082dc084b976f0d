import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

function der(tag, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const length = body.length < 128 ? [body.length] : [0x81, body.length];
  return Buffer.concat([Buffer.of(tag, ...length), body]);
}

const sequence = (...parts) => der(0x30, ...parts);
const ED25519 = sequence(der(6, [43, 101, 112]));
const COMMON_NAME = der(6, [85, 4, 3]);
const ALT_NAMES = der(6, [85, 29, 17]);

/** Made afresh, so that the tests need no openssl and the repository holds no private key. */
export function selfSigned(host) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const name = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, 'test'))));
  const signed = sequence(
    der(0xa0, der(2, [2])),
    der(2, [1]),
    ED25519,
    name,
    sequence(der(0x17, '200101000000Z'), der(0x18, '99991231235959Z')),
    name,
    publicKey.export({ type: 'spki', format: 'der' }),
    der(0xa3, sequence(sequence(ALT_NAMES, der(4, sequence(der(0x82, host)))))),
  );
  const cert = new X509Certificate(sequence(signed, ED25519, der(3, [0], sign(null, signed, privateKey))));
  return { cert: cert.toString(), key: privateKey.export({ type: 'pkcs8', format: 'pem' }) };
}
