import { InputError, messageOf, ServiceError } from "../errors.js";
import type { ServiceCheck } from "../models/index.js";
import { NotPerformedError } from "../runs/index.js";
import type { MailSettings } from "./settings.js";

export interface Mail {
  to: string[];
  subject: string;
  text: string;
  /** Becomes the Message-ID, by which a receiver knows a second copy. */
  idempotencyKey?: string;
}

export interface Mailer {
  isConfigured(): boolean;
  /** Throws `NotPerformedError` if no one got it. Otherwise names those whom the server refused. */
  send(mail: Mail): Promise<{ rejected: string[] }>;
  checks(): ServiceCheck[];
}

type Server = NonNullable<MailSettings>;

interface SmtpFailure {
  code?: string;
  syscall?: string;
  responseCode?: number;
}

const TIMEOUT_MS = 20_000;
const LOOPBACK = ["localhost", "127.0.0.1", "::1"];
const BEFORE_SENDING = ["EDNS", "ETLS", "EAUTH", "EENVELOPE"];
const NEVER_CONNECTED = /^(Connection timeout|Greeting never received)|certificate/;

export function createMailer({ settings }: { settings: () => MailSettings }): Mailer {
  return {
    isConfigured: () => settings() !== undefined,

    async send({ to, subject, text, idempotencyKey }) {
      const server = settings();
      if (!server) {
        throw new InputError("no_mail_server", "No mail server is set.", {
          fix: "Set mail.host and mail.from in rapport.yaml.",
        });
      }
      const domain = /@([\w.-]+)/.exec(server.from)?.[1] ?? "localhost";
      const message = {
        from: server.from,
        // As objects, so that a comma in an address cannot add a recipient.
        to: to.map((address) => ({ name: "", address })),
        subject,
        text,
        messageId: idempotencyKey && `<${idempotencyKey}@${domain}>`,
      };
      const transport = await transportTo(server);
      const { rejected } = await transport.sendMail(message).catch(explainFor(server));
      return { rejected: rejected.map(String) };
    },

    checks() {
      const server = settings();
      if (!server) return [];
      async function run(known: Server): Promise<string> {
        await (await transportTo(known)).verify().catch(explainFor(known));
        return known.user ? "It accepts the sign-in." : "It accepts a connection.";
      }
      return [{ name: `mail (${server.host})`, run: () => run(server) }];
    },
  };
}

async function transportTo({ host, port, user, password }: Server) {
  const { createTransport } = await import("nodemailer");
  return createTransport({
    host,
    port,
    secure: port === 465,
    // A password never crosses a network in the clear.
    requireTLS: user !== undefined && !LOOPBACK.includes(host),
    auth: user === undefined ? undefined : { user, pass: password },
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

function explainFor({ host, port }: Server): (cause: Error & SmtpFailure) => never {
  return (cause) => {
    const { code = "", syscall, responseCode } = cause;
    const problem = `Mail through ${host}:${port} failed (${messageOf(cause)}).`;
    const unsent =
      responseCode !== undefined ||
      syscall === "connect" ||
      BEFORE_SENDING.includes(code) ||
      NEVER_CONNECTED.test(cause.message);
    if (!unsent) throw new ServiceError("mail_failed", problem, { cause, retryable: true });
    throw new NotPerformedError("mail_not_sent", problem, {
      fix:
        code === "EAUTH"
          ? "Check mail.user and mail.password."
          : "Check the recipients, and mail in rapport.yaml.",
      retryable: (responseCode ?? 0) < 500,
      cause,
    });
  };
}
