import { html } from "hono/html";
import { z } from "zod";
import { addLogo, MOST_LOGO_BYTES, readLogo, welcomeIn } from "../../widget/index.js";
import { route } from "../route.js";
import { plainText } from "../schemas.js";

const language = plainText.max(35).optional().describe("Such as en, zh or zh-TW");

export const widgetRoutes = [
  route("GET /talk/{agent}", {
    summary: "The widget as a page of its own",
    access: "anyone",
    query: z.object({ language, scope: plainText.max(200).optional() }),
    produces: "text/html",
    async handle({ app, http, params, query }) {
      const { id, name } = app.conversations.agent(params.agent);
      return http.html(html`<!doctype html>
        <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
        <meta name="color-scheme" content="light dark">
        <meta name="robots" content="noindex">
        <title>${name}</title>
        <script src="/widget.js" data-agent="${id}" data-layout="page"
          data-language="${query.language}" data-scope="${query.scope}" defer></script>`);
    },
  }),

  route("GET /api/v1/agents/{agent}/widget", {
    summary: "Get what the widget shows before the first message",
    access: "anyone",
    query: z.object({ language }),
    response: z.object({
      name: z.string(),
      greeting: z.string().optional(),
      questions: z.array(z.string()),
      logo: z.string().optional(),
    }),
    async handle({ app, params, query }) {
      const { name, language, widget } = app.conversations.agent(params.agent);
      return { name, logo: widget.logo, ...welcomeIn(widget, query.language ?? language) };
    },
  }),

  route("POST /api/v1/logos", {
    summary: "Upload a logo, and get its id for an agent's `widget.logo`",
    access: "admin",
    upload: true,
    maxBytes: MOST_LOGO_BYTES,
    response: z.object({ id: z.string() }),
    handle: async ({ app, http }) => ({
      id: await addLogo(app.store, new Uint8Array(await http.req.arrayBuffer())),
    }),
  }),

  route("GET /api/v1/logos/{id}", {
    summary: "A logo",
    access: "anyone",
    produces: "image/webp",
    handle: async ({ app, http, params }) =>
      http.body(new Uint8Array(await readLogo(app.store, params.id)), 200, {
        "content-type": "image/webp",
        "content-security-policy": "default-src 'none'; sandbox",
        // The id is a hash of the picture. The browser alone may keep it, since CORS headers vary.
        "cache-control": "private, max-age=31536000, immutable",
        vary: "origin",
      }),
  }),
];
