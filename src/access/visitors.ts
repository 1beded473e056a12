import { randomBytes } from "node:crypto";
import { sign, verify } from "hono/jwt";
import { z } from "zod";
import { DAY_MS, HOUR_MS } from "../durations.js";
import { ConflictError, InputError } from "../errors.js";
import type { Runtime } from "../runtime.js";
import type { Customer, Customers, Profile } from "../store/types.js";
import { UnauthorizedError } from "./errors.js";
import type { CustomerCaller } from "./types.js";

const ANONYMOUS = "visitor:";
const ANONYMOUS_MS = 180 * DAY_MS;
const VOUCHED_MS = 12 * HOUR_MS;

const profileField = z.string().max(512).nullish();

const claimsSchema = z.object({
  sub: z.string().min(1).max(512),
  exp: z.number(),
  nbf: z.number().default(0),
  name: profileField,
  email: profileField,
  phone: profileField,
  role: profileField,
});

type Claims = z.infer<typeof claimsSchema>;

export interface Identity {
  token: string;
  customer: string;
  /** The site said who this is. */
  vouched: boolean;
  expiresAt: number;
}

export interface Visitors {
  /**
   * Without `vouch`, renews the anonymous identity in `token` or begins one. With it, the visitor
   * becomes the customer whom the site names, and brings along what they said anonymously.
   */
  identify(request: { token?: string | undefined; vouch?: string | undefined }): Promise<Identity>;
  callerOf(token: string): Promise<CustomerCaller | undefined>;
}

interface VisitorsDeps {
  runtime: Runtime;
  customers: Customers;
  /** Shared with the site that vouches. */
  identitySecret: () => string | undefined;
}

const isAnonymous = (customer: string): boolean => customer.startsWith(ANONYMOUS);

function profileIn({ name, email, phone, role }: Claims): Profile | undefined {
  if (!role) return undefined;
  return { name: name ?? undefined, email: email ?? undefined, phone: phone ?? undefined, role };
}

export function createVisitors({ runtime, customers, identitySecret }: VisitorsDeps): Visitors {
  const ownSecret = Buffer.from(customers.secret("visitors")).toString("hex");

  async function claimsIn(token: string, secret: string): Promise<Claims | undefined> {
    // Times are checked here, by our own clock.
    const checks = { alg: "HS256", exp: false, nbf: false, iat: false } as const;
    const { data } = claimsSchema.safeParse(await verify(token, secret, checks).catch(() => null));
    const seconds = runtime.now() / 1000;
    return data && data.nbf <= seconds + 60 && seconds < data.exp ? data : undefined;
  }

  async function issue(customer: string, profile?: Profile): Promise<Identity> {
    const vouched = !isAnonymous(customer);
    const expiresAt = runtime.now() + (vouched ? VOUCHED_MS : ANONYMOUS_MS);
    const token = await sign(
      { ...profile, sub: customer, exp: Math.ceil(expiresAt / 1000) },
      ownSecret,
    );
    return { token, customer, vouched, expiresAt };
  }

  async function vouchedClaims(vouch: string): Promise<Claims> {
    const secret = identitySecret();
    if (!secret) {
      throw new InputError("no_identity_secret", "This server takes no signed identities.", {
        fix: "Set server.identitySecret in rapport.yaml.",
      });
    }
    const claims = await claimsIn(vouch, secret);
    if (!claims || isAnonymous(claims.sub)) {
      throw new UnauthorizedError(
        "invalid_identity",
        "The site's token is not valid, or has expired.",
        {
          fix: "Sign a JWT with HS256 and server.identitySecret, with the strings `sub` and the time `exp`.",
        },
      );
    }
    // Having a role is what makes a customer verified, and one the site no longer states is lost.
    return { ...claims, role: claims.role || "customer" };
  }

  /** Someone who has never written gets no record. Their token carries the profile until then. */
  async function signIn(
    { sub, name, email, phone, role }: Claims,
    visitor?: Customer,
  ): Promise<void> {
    const customer = await (visitor ? customers.ensure(sub) : customers.find(sub));
    if (!customer) return;
    await customers.setProfile(customer, { name, email, phone, role });
    if (visitor) await customers.merge(visitor, customer);
  }

  return {
    async identify({ token, vouch }) {
      const before = token ? (await claimsIn(token, ownSecret))?.sub : undefined;
      const anonymous = before && isAnonymous(before) ? before : undefined;
      if (!vouch) return issue(anonymous ?? ANONYMOUS + randomBytes(12).toString("hex"));
      const claims = await vouchedClaims(vouch);
      await signIn(claims, anonymous ? await customers.find(anonymous) : undefined);
      return issue(claims.sub, profileIn(claims));
    },
    async callerOf(token) {
      const claims = await claimsIn(token, ownSecret);
      return claims && { role: "customer", customer: claims.sub, profile: profileIn(claims) };
    },
  };
}

/** Whoever holds a visitor's token would gain all that the known customer ever said. */
export function checkMergeDirection(from: Customer, into: Customer): void {
  if (!isAnonymous(into.externalId) || isAnonymous(from.externalId)) return;
  throw new ConflictError(
    "merge_into_visitor",
    "A known customer cannot become an anonymous visitor.",
    {
      fix: "Merge the visitor into the customer instead.",
    },
  );
}
