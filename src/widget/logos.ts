import { createHash } from "node:crypto";
import { InputError, NotFoundError } from "../errors.js";
import { type Migration, primaryKey, required, type Store } from "../store/index.js";

export const MOST_LOGO_BYTES = 5 * 2 ** 20;

const MOST_MEGAPIXELS = 40;
const SIDE_PIXELS = 192;
const SECONDS = 10;

declare module "../store/types.js" {
  interface Tables {
    widget_logos: { id: string; bytes: Uint8Array };
  }
}

export const widgetMigrations: Migration[] = [
  {
    name: "widget/001-logos",
    async up({ schema }, { text, bytes }) {
      await schema
        .createTable("widget_logos")
        .addColumn("id", text, primaryKey)
        .addColumn("bytes", bytes, required)
        .execute();
    },
  },
];

/** Returns the id for `widget.logo`. A logo is never deleted, since an older version may name it. */
export async function addLogo(store: Store, file: Uint8Array): Promise<string> {
  const bytes = await redrawLogo(file);
  const id = `logo_${createHash("sha256").update(bytes).digest("hex").slice(0, 32)}`;
  await store.write((tx) =>
    tx
      .insertInto("widget_logos")
      .values({ id, bytes })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return id;
}

/** As WebP. */
export async function readLogo({ db }: Store, id: string): Promise<Uint8Array> {
  const query = db.selectFrom("widget_logos").select("bytes").where("id", "=", id);
  const row = await query.executeTakeFirst();
  if (!row) throw new NotFoundError("picture_not_found", "There is no such logo.");
  return row.bytes;
}

/** Only pixels are kept, so an SVG's scripts and a photo's metadata are gone. */
async function redrawLogo(file: Uint8Array): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  try {
    return await sharp(file, { limitInputPixels: MOST_MEGAPIXELS * 1e6, autoOrient: true })
      .resize(SIDE_PIXELS, SIDE_PIXELS, { fit: "contain", background: "white" })
      // A dark logo on a clear ground would vanish in a dark chat.
      .flatten({ background: "white" })
      .webp({ quality: 90 })
      .timeout({ seconds: SECONDS })
      .toBuffer();
  } catch (cause) {
    const problem = `The logo is damaged, no picture, or over ${MOST_MEGAPIXELS} megapixels.`;
    throw new InputError("picture_unreadable", problem, { fix: "Save it as PNG or JPEG.", cause });
  }
}
