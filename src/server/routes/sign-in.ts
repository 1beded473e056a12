import { z } from "zod";
import type { StaffCaller } from "../../access/index.js";
import { STAFF_ROLES } from "../../access/index.js";
import type { App } from "../../app.js";
import { clearSessionCookie, setSessionCookie } from "../credentials.js";
import { route } from "../route.js";
import { plainText, shortName, time } from "../schemas.js";
import { person } from "./team.js";

const password = z.string().max(1000);
const token = z.string().max(8000);

export const signInRoutes = [
  route("POST /api/v1/session", {
    summary: "Sign in with a link's token or a password; the session is a cookie",
    access: "anyone",
    body: z.union([
      z.strictObject({ link: token }),
      z.strictObject({ email: plainText.max(320), password }),
    ]),
    async handle({ app, address, body, http, serverUrl }) {
      const { rates, sessions } = app.access;
      await rates.signIn(address, "email" in body ? body.email : undefined);
      const session = await ("link" in body
        ? sessions.openByLink(body.link)
        : sessions.openByPassword(body.email, body.password));
      setSessionCookie(http, serverUrl, session.token, session.expiresAt - app.runtime.now());
    },
  }),

  route("GET /api/v1/session", {
    summary: "Say who is signed in",
    access: "operator",
    response: z.object({
      name: z.string(),
      role: z.enum(STAFF_ROLES),
      account: person.nullable().describe("Null for a key"),
      needsCurrentPassword: z.boolean().describe("To change the email address or the password"),
    }),
    handle: ({ app, caller }) => whoIs(app, caller),
  }),

  route("DELETE /api/v1/session", {
    summary: "Sign out",
    access: "operator",
    async handle({ app, caller, http }) {
      if (caller.session) await app.access.sessions.close(caller.session.token);
      await app.conversations.duty.markAway(caller.id);
      clearSessionCookie(http);
    },
  }),

  route("PATCH /api/v1/account", {
    summary: "Change your own name, email address or password",
    access: "operator",
    body: z.strictObject({
      name: shortName.optional(),
      email: plainText.max(320).optional(),
      password: password.optional(),
      currentPassword: password.optional(),
    }),
    response: person,
    async handle({ app, caller, address, body }) {
      if (body.currentPassword) await app.access.rates.signIn(address, caller.id);
      return app.access.people.changeOwn(caller, body);
    },
  }),

  route("POST /api/v1/visitors", {
    summary: "Get a customer's token: anonymous, or for whom the site vouches",
    access: "anyone",
    body: z.strictObject({
      token: token.optional().describe("The visitor's last token, to go on as the same visitor"),
      vouch: token.optional().describe("A JWT that the site signed with server.identitySecret"),
    }),
    response: z.object({
      token: z.string(),
      customer: z.string(),
      vouched: z.boolean(),
      expiresAt: time,
    }),
    handle: ({ app, body }) => app.access.visitors.identify(body),
  }),
];

async function whoIs({ access }: App, { id, name, role, session }: StaffCaller) {
  const account = session ? await access.people.get(id) : null;
  return { name, role, account, needsCurrentPassword: session?.byLink === false };
}
