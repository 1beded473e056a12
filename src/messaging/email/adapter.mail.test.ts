import { chmodSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import PostalMime from "postal-mime";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { FAR_HOST, PASSWORD, startDovecot } from "../../../testing/dovecot.js";
import { startExim } from "../../../testing/exim.js";
import { adapterOf, failureOf, pieceTo, signal } from "../../../testing/messaging/connect.js";
import { mailboxSettings, sourceOf } from "../../../testing/messaging/email.js";
import { startSmtp } from "../../../testing/smtp.js";
import { startTokenServer } from "../../../testing/token-server.js";
import { DAY_MS } from "../../durations.js";
import { TooLargeError } from "../../errors.js";

const dovecot = await startDovecot();
const exim = await startExim(dovecot);
afterAll(() => Promise.all([exim.close(), dovecot.close()]));

const eventually = (look) => vi.waitFor(look, { timeout: 30_000 });

/** A fresh mailbox, and a listener that is started again when it throws, as the server does. */
function open(overrides = {}) {
  const settings = { ...mailboxSettings(dovecot, { port: exim.port }), ...overrides };
  const adapter = adapterOf(settings);
  const events = [];
  const errors = [];
  const feed = {
    cursor: undefined,
    stores: 0,
    async store(incoming, cursor) {
      events.push(...incoming);
      feed.cursor = cursor;
      feed.stores++;
    },
  };

  async function listen() {
    const stopping = new AbortController();
    const before = feed.stores;
    async function keepListening() {
      while (!stopping.signal.aborted) {
        await adapter.listen(feed, stopping.signal).catch((error) => errors.push(error));
      }
    }
    const listening = keepListening();
    const stop = () => {
      stopping.abort();
      return listening;
    };
    onTestFinished(stop);
    await eventually(() => expect(feed.stores).toBeGreaterThan(before));
    return stop;
  }

  const { user } = settings;
  const put = async (text, arrived, more = {}) =>
    dovecot.append(user, await sourceOf({ text, ...more }), arrived);
  const until = (text) => eventually(() => expect(events.at(-1)?.text).toBe(text));
  const texts = () => events.map(({ text }) => text);
  return { adapter, user, feed, events, errors, listen, put, until, texts };
}

function mailFiles(user) {
  const folder = join(dovecot.homeOf(user), "Maildir");
  return ["new", "cur"].flatMap((part) =>
    readdirSync(join(folder, part)).map((name) => join(folder, part, name)),
  );
}

describe("listening", () => {
  it("leaves old mail alone, also when it is moved back in, and marks nothing", async () => {
    const { user, listen, put, until, texts } = open();
    await put("before");
    await listen();
    await put("from the archive", new Date(Date.now() - 30 * DAY_MS));
    await put("after");
    await until("after");
    expect(texts()).toEqual(["after"]);
    expect((await dovecot.inbox(user)).filter(({ flags }) => flags.has("\\Seen"))).toEqual([]);
  });

  it("misses nothing and repeats nothing over a stop and a dropped connection", async () => {
    const { user, feed, errors, listen, put, until, texts } = open();
    const stop = await listen();
    await put("one");
    await until("one");
    await stop();
    await put("two");
    await put("three");
    await listen();
    await until("three");
    dovecot.doveadm("kick", user);
    await put("four");
    await eventually(() => expect(errors).not.toEqual([]));
    await until("four");
    expect(texts()).toEqual(["one", "two", "three", "four"]);
    expect(feed.cursor).not.toMatch(/example|four/);
  });

  it("finds its place after the server has numbered the mail anew", async () => {
    const { user, events, listen, put, until, texts } = open();
    for (const text of ["deleted", "deleted", "deleted", "before"]) await put(text);
    const stop = await listen();
    await put("taken");
    await until("taken");
    await stop();
    await put("restored", undefined, { date: new Date(Date.now() - 90 * DAY_MS) });
    await put("missed");
    const kept = (await dovecot.inbox(user)).slice(3);
    const other = dovecot.newAddress("hotel.example");
    for (const { source, internalDate } of kept) await dovecot.append(other, source, internalDate);
    dovecot.doveadm("mailbox", "update", "-u", other, "--uid-validity", "7", "INBOX");
    const [from, to] = [other, user].map((name) => dovecot.homeOf(name));
    rmSync(to, { recursive: true });
    renameSync(from, to);

    await listen();
    await until("missed");
    expect(texts()).toEqual(["taken", "taken", "missed"]);
    expect(events[1].id).toBe(events[0].id);
  });

  it("reads the text of a huge mail, and fetches its files one by one within the limit", async () => {
    const { adapter, events, listen, put, until } = open();
    await listen();
    const photo = Buffer.alloc(70_000, "photo");
    const attachments = [
      { filename: "视频.mp4", content: Buffer.alloc(14_000_000, 1) },
      { filename: "photo.png", content: photo },
    ];
    await put("It broke", undefined, { attachments });
    await put("next");
    await until("next");
    const { text, files } = events[0];
    expect([text, ...files.map(({ name }) => name)]).toEqual(["It broke", "视频.mp4", "photo.png"]);
    await expect(adapter.download(files[0].ref, 1_000_000, signal)).rejects.toThrow(TooLargeError);
    expect(photo.equals(await adapter.download(files[1].ref, 70_000, signal))).toBe(true);
    const renumbered = files[1].ref.replace(/^\d+/, "1");
    await expect(adapter.download(renumbered, 70_000, signal)).rejects.toThrow("left the mailbox");
  });

  it("gets past a mail that the server cannot give", async () => {
    const { user, errors, listen, put, until } = open();
    await (await listen())();
    await put("damaged");
    for (const file of mailFiles(user)) chmodSync(file, 0);
    await put("next");
    await listen();
    await until("next");
    expect(errors[0].message).toContain("Mail 1 could not be fetched");
  });

  it("passes nothing over while the server can give no mail at all", async () => {
    const { user, errors, listen, put, until, texts } = open();
    await (await listen())();
    await put("one");
    await put("two");
    for (const file of mailFiles(user)) chmodSync(file, 0);
    const stop = await listen();
    await eventually(() => expect(errors.length).toBeGreaterThan(6));
    await stop();
    for (const file of mailFiles(user)) chmodSync(file, 0o600);
    await listen();
    await until("two");
    expect(texts()).toEqual(["one", "two"]);
  });
});

describe("through Exim", () => {
  async function writeFrom(customer, mailbox, more = {}) {
    const source = await sourceOf({ from: customer, subject: "退款", text: "Hello", ...more });
    const before = mailbox.events.length;
    await exim.send(customer, mailbox.user, source);
    await eventually(() => expect(mailbox.events).toHaveLength(before + 1));
    return mailbox.events.at(-1);
  }

  it("replies in the thread, and knows the thread again by In-Reply-To alone", async () => {
    const mailbox = open();
    const customer = dovecot.newAddress("example.com");
    await mailbox.listen();
    const first = await writeFrom(customer, mailbox, { messageId: "<first@example.com>" });
    await mailbox.adapter.send(pieceTo(first.address), signal);
    await eventually(async () => expect(await dovecot.inbox(customer)).toHaveLength(1));
    const reply = await PostalMime.parse((await dovecot.inbox(customer))[0].source);
    expect(reply).toMatchObject({ subject: "Re: 退款", inReplyTo: "<first@example.com>" });

    const headers = { "In-Reply-To": reply.messageId };
    const second = await writeFrom(customer, mailbox, { headers, text: "Yes" });
    expect(second).toMatchObject({ text: "Yes", address: { id: first.address.id } });
  });

  it("reports a bounce by the piece's key", async () => {
    const mailbox = open();
    await mailbox.listen();
    const piece = pieceTo((await writeFrom("li@gone.example", mailbox)).address);
    await mailbox.adapter.send(piece, signal);
    await eventually(() =>
      expect(mailbox.events[1]).toMatchObject({ kind: "status", key: piece.key, state: "failed" }),
    );
  });
});

describe("signing in", () => {
  it("uses one OAuth token for IMAP and SMTP, and asks again after a refusal", async () => {
    const { oauth, requests, answer } = await startTokenServer("revoked");
    const { adapter } = open({ password: undefined, oauth });
    await expect(adapter.check(signal)).rejects.toThrow("password or oauth");
    answer.body.access_token = PASSWORD;
    expect(await adapter.check(signal)).toContain("It reads INBOX");
    expect(requests).toHaveLength(2);
  });

  it("gives no password to another machine that offers no TLS", async () => {
    const imap = open({ imap: { host: FAR_HOST, port: dovecot.port } });
    expect((await failureOf(imap.adapter.check(signal))).message).toContain("STARTTLS");
    const { from: _, ...smtp } = (await startSmtp(FAR_HOST)).settings;
    expect((await failureOf(open({ smtp }).adapter.check(signal))).message).toContain("STARTTLS");
  });

  it("names a folder that is not there", async () => {
    const { adapter } = open({ imap: { host: "127.0.0.1", port: dovecot.port, folder: "Help" } });
    await expect(adapter.check(signal)).rejects.toThrow(/Help at .* imap\.folder/);
  });
});
