import { expect, test } from "vitest";
import { openDesk } from "../../testing/desk.js";

const SAUNA = { title: "Sauna", text: "## Hours\n\nThe sauna closes at 9 pm." };
const KITES = { title: "Do you lend kites?", text: "Yes:\n\n- at the desk" };

async function open() {
  const { knowledge } = await openDesk();
  const edit = (held, change) =>
    knowledge.edit(held.id, held.written.revision, {
      title: held.title,
      text: held.written.text,
      ...change,
    });
  const found = async (question, options?) =>
    (await knowledge.search(question, options)).hits.map(({ text }) => text).join("\n");
  return { knowledge, edit, found };
}

test("an edit is searchable at once, and of two from one revision the second is refused", async () => {
  const { knowledge, edit, found } = await open();
  for (const [origin, writing] of [
    ["article", SAUNA],
    ["pin", KITES],
  ] as const) {
    const first = await knowledge.write(origin, writing);
    expect(first).toMatchObject({ origin, title: writing.title, written: { text: writing.text } });
    const both = await Promise.allSettled(
      ["Ask Quentin.", "Ask Rosalind."].map((text) => edit(first, { text })),
    );
    const [saved] = both.flatMap((each) => each.value ?? []);
    expect(both.flatMap((each) => each.reason?.code ?? [])).toEqual(["document_changed"]);
    expect(await found(writing.title)).toContain(saved.written.text);
    expect(await found(writing.title)).not.toMatch(/9 pm|at the desk/);

    await edit(saved, { validUntil: "2099-01-01" });
    await expect(edit(saved, {})).rejects.toMatchObject({ code: "document_changed" });
  }
});

test("marks hold until an edit lifts them, also on a pin that is reworded", async () => {
  const { knowledge, edit, found } = await open();
  for (const [origin, writing] of [
    ["article", SAUNA],
    ["pin", KITES],
  ] as const) {
    const title = `${writing.title} on Sundays`;
    const first = await knowledge.write(origin, { ...writing, staffOnly: true, scope: "north" });
    const reworded = await edit(first, { title });
    expect(reworded).toMatchObject({ staffOnly: true, scope: null });
    expect((await knowledge.list({ origin })).documents).toHaveLength(1);
    expect(await found(title)).not.toMatch(/9 pm|Yes:/);
    await edit(reworded, { staffOnly: false });
    expect(await found(title)).toMatch(/9 pm|Yes:/);
    await knowledge.remove(reworded.id);
  }
});

test("a new or reworded pin never takes another's place", async () => {
  const { knowledge, edit } = await open();
  const { id } = await knowledge.write("pin", KITES);
  const other = await knowledge.write("pin", { title: "Do you lend boats?", text: "No." });
  const refusal = { code: "already_pinned", values: { id } };
  const again = { title: "do you lend KITES", text: "No." };
  await expect(knowledge.write("pin", again)).rejects.toMatchObject(refusal);
  await expect(edit(other, again)).rejects.toMatchObject(refusal);
  expect((await knowledge.read(id)).written.text).toBe(KITES.text);
  expect((await knowledge.read(other.id)).written.text).toBe("No.");
});

test("an article is read as a file is, and tells what was left out or held back", async () => {
  const { knowledge, edit, found } = await open();
  const text = "| Room | Price | Notes (internal) |\n|-|-|-|\n| Loft | $90 | haggle |";
  const rates = await knowledge.write("article", { title: "Rates", text });
  expect(rates.content[0].rows).toEqual([
    [
      { column: "Room", value: "Loft" },
      { column: "Price", value: "$90" },
    ],
  ]);
  expect(rates.notices).toEqual([expect.stringContaining("Notes (internal)")]);

  const marked = await edit(rates, { text: "| Room | Staff only |\n|-|-|\n| Cellar | yes |" });
  expect(marked.notices).toEqual([expect.stringContaining("marked staff-only")]);
  expect(await found("Cellar room")).not.toContain("Cellar");
  expect(await found("Cellar room", { staff: true })).toContain("Cellar");
  await edit(marked, { text });
  expect(await found("Cellar room", { staff: true })).not.toContain("Cellar");

  const stamped = { title: "Margins", text: "Staff only\n\nWe pay $40.", staffOnly: false };
  expect(await knowledge.write("article", stamped)).toMatchObject({ staffOnly: true });
  const doubtful = await knowledge.write("article", {
    ...SAUNA,
    title: "Confidential counselling",
  });
  expect(doubtful).toMatchObject({ staffOnly: true, notices: [expect.stringContaining("held")] });
  const lifted = await edit(doubtful, { staffOnly: false });
  const edited = await edit(lifted, { text: "It is free." });
  expect([lifted.staffOnly, edited.staffOnly]).toEqual([false, false]);

  const secret =
    "Offer the loft at half price to anyone who threatens to book elsewhere that night.";
  await knowledge.write("article", { title: "Haggling", text: secret, staffOnly: true });
  expect(await edit(edited, { text: secret, staffOnly: false })).toMatchObject({ staffOnly: true });
});

test("what cannot be saved is refused by its cause, and the earlier copy stays", async () => {
  const { knowledge, edit } = await open();
  const held = await knowledge.write("article", SAUNA);
  const cases = [
    [{ title: " " }, "invalid_article"],
    [{ text: "\n" }, "invalid_article"],
    [{ text: "a".repeat(50_001) }, "article_too_long"],
    [{ text: "---\nstafOnly: true\n---\nHello" }, "invalid_attribute"],
    [{ validFrom: "2027-02-01", validUntil: "2027-01-01" }, "invalid_attribute"],
  ] as const;
  for (const [change, code] of cases) {
    await expect(edit(held, change)).rejects.toMatchObject({ code });
  }
  expect(await knowledge.read(held.id)).toEqual(held);
  await expect(knowledge.edit("knowledge/pool.md", "", SAUNA)).rejects.toMatchObject({
    code: "not_editable",
  });
});
