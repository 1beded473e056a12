import type { Files } from "../files.js";

const PICTURE = /<img src="([^":]+)"/g;

/** Puts the task's pictures into a page that names them, so that it shows them wherever it is opened. */
export async function withPictures(files: Files, task: string, html: string): Promise<string> {
  const named = [...html.matchAll(PICTURE)].map(([, address]) => address);
  let page = html;
  for (const { path, mediaType } of await files.list(task)) {
    const address = encodeURI(path);
    if (!mediaType.startsWith("image/") || !named.includes(address)) continue;
    const data = Buffer.from((await files.read(task, path)).bytes).toString("base64");
    page = page.replaceAll(`<img src="${address}"`, `<img src="data:${mediaType};base64,${data}"`);
  }
  // The policy in a stored report may predate pictures that are put into it.
  return page.replace(`img-src 'self' file:"`, `img-src 'self' file: data:"`);
}
