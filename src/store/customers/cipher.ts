import {
  createCipheriv,
  createDecipheriv,
  createSecretKey,
  hkdfSync,
  type KeyObject,
  randomBytes,
} from "node:crypto";

const NONCE = 12;
const TAG = 16;
export const KEY_BYTES = 32;
export const WRAPPED_KEY_BYTES = NONCE + KEY_BYTES + TAG;

/** AES-256-GCM, as nonce, text, tag. `context` is authenticated, and not part of the result. */
export function encrypt(key: KeyObject, plain: Uint8Array, context: Uint8Array): Buffer {
  const nonce = randomBytes(NONCE);
  const cipher = createCipheriv("aes-256-gcm", key, nonce).setAAD(context);
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

/** `undefined` if the key is wrong or the bytes were changed. */
export function decrypt(key: KeyObject, box: Uint8Array, context: Uint8Array): Buffer | undefined {
  if (box.length < NONCE + TAG) return undefined;
  const decipher = createDecipheriv("aes-256-gcm", key, box.subarray(0, NONCE));
  decipher.setAAD(context).setAuthTag(box.subarray(-TAG));
  const plain = decipher.update(box.subarray(NONCE, -TAG));
  try {
    decipher.final();
    return plain;
  } catch {
    return undefined;
  }
}

export function deriveKey(secret: string | Uint8Array, purpose: string): KeyObject {
  return createSecretKey(Buffer.from(hkdfSync("sha256", secret, "rapport", purpose, KEY_BYTES)));
}
