import { z } from "zod";
import { type Attachment, MAX_FILE_BYTES } from "../../attachments/index.js";
import { NotFoundError } from "../../errors.js";
import { customerName, ensureWriter, reachConversation } from "../reach.js";
import { type Call, route } from "../route.js";
import { attachment } from "../schemas.js";

export const fileName = z.string().max(1000).optional().describe("The file's name");

export const fileRoutes = [
  route("POST /api/v1/attachments", {
    summary: "Upload a customer's file. A message then names its id in `files`, within a day",
    access: "customer",
    upload: true,
    maxBytes: MAX_FILE_BYTES,
    query: z.object({
      name: fileName,
      customer: z.string().optional().describe("Required of staff; a customer may leave it out"),
    }),
    response: attachment,
    async handle(call) {
      const { app, query } = call;
      const named = customerName(call, query.customer);
      const { customer } = await ensureWriter(call, named);
      const file = { name: query.name, bytes: await bodyOf(call) };
      return app.attachments.upload(customer, "customer", file);
    },
  }),

  route("POST /api/v1/conversations/{id}/attachments", {
    summary: "Upload a file for a reply, which then names its id in `files`",
    access: "operator",
    upload: true,
    maxBytes: MAX_FILE_BYTES,
    query: z.object({ name: fileName }),
    response: attachment,
    async handle(call) {
      const { id, customer } = await reachConversation(call, call.params.id);
      await call.app.conversations.desk.requireTakesFiles(id);
      const file = { name: call.query.name, bytes: await bodyOf(call) };
      return call.app.attachments.upload(customer, "staff", file);
    },
  }),

  route("GET /api/v1/attachments/{id}", {
    summary: "Get a file of a message, as that conversation's customer or as staff",
    access: "customer",
    produces: "application/octet-stream",
    async handle(call) {
      const { attachments } = call.app;
      const missing = new NotFoundError("unknown_file", "There is no such file, or no longer.");
      const file = await attachments.find(call.params.id);
      if (!file) throw missing;
      await reachConversation(call, file.conversation, "attachment.read").catch((error) => {
        throw error instanceof NotFoundError ? missing : error;
      });
      const bytes = await attachments.bytesOf(file);
      if (!bytes) throw missing;
      return call.http.body(new Uint8Array(bytes), 200, headersFor(file));
    },
  }),
];

export async function bodyOf({ http }: Call): Promise<Uint8Array> {
  return new Uint8Array(await http.req.arrayBuffer());
}

/** Only a picture that we drew ourselves opens in the browser, and nothing may run there. */
export function headersFor({ kind, name, mediaType }: Attachment): Record<string, string> {
  const encoded = encodeURIComponent(name).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return {
    "content-type": mediaType,
    "content-disposition": `${kind === "photo" ? "inline" : "attachment"}; filename*=UTF-8''${encoded}`,
    "content-security-policy": "default-src 'none'; sandbox",
    "cross-origin-resource-policy": "same-origin",
  };
}
