/** For an address: Chinese becomes pinyin, and a long text is cut between words. */
export async function slugOf(text: string, most: number): Promise<string> {
  const { slugify } = await import("transliteration");
  const slug = slugify(text, { allowedChars: "a-zA-Z0-9" });
  return slug.length > most ? slug.slice(0, most + 1).replace(/-[^-]*$|.$/, "") : slug;
}
