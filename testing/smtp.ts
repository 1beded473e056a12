import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

export interface Smtp {
  /** The `mail:` block of rapport.yaml for this server. */
  settings: { host: string; port: number; user: string; password: string; from: string };
  received: { to: string[]; raw: string }[];
  close(): Promise<void>;
}

/** A mail server on loopback until the test ends. It knows no recipient named `nobody`. */
export async function startSmtp(): Promise<Smtp> {
  const received: Smtp["received"] = [];
  const account = { user: "rapport", password: "p@ss/word" };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 1,
    onAuth({ username, password }, _session, answer) {
      const known = username === account.user && password === account.password;
      answer(known ? null : new Error("Wrong password"), { user: username });
    },
    onRcptTo({ address }, _session, answer) {
      answer(address.startsWith("nobody@") ? new Error("No such mailbox") : null);
    },
    async onData(stream, { envelope }, answer) {
      received.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) });
      answer();
    },
  });
  const listener = server.listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  const close = () => new Promise<void>((resolve) => server.close(resolve));
  onTestFinished(close);
  const from = "Harbour Hotel <desk@hotel.example>";
  return { settings: { host: "127.0.0.1", port, from, ...account }, received, close };
}
