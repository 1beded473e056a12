import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** One of OWASP's equivalent settings for scrypt, chosen for its 32 MB. */
const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };

export function newToken(prefix: string): string {
  return `${prefix}_${randomBytes(32).toString("hex")}`;
}

/** A token is 256 random bits, so a fast hash keeps it as safe as a slow one would. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return `scrypt$${salt}$${(await derive(password, salt)).toString("base64url")}`;
}

/** Takes as long with no hash, so that the delay does not tell who has an account. */
export async function matchesPassword(password: string, hash: string | null): Promise<boolean> {
  const [, salt = "", expected] = hash?.split("$") ?? [];
  const derived = await derive(password, salt);
  return expected !== undefined && timingSafeEqual(derived, Buffer.from(expected, "base64url"));
}

function derive(password: string, salt: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
