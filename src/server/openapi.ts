import { readFileSync } from "node:fs";
import { z } from "zod";
import { SESSION_COOKIE } from "./credentials.js";
import { partsOf, type Route, route } from "./route.js";
import { errorReport } from "./schemas.js";

const BYTES = { schema: { type: "string", format: "binary" } };

/** The route that describes these, and itself. */
export function openApiRoute(groups: Record<string, Route[]>): Route {
  let document: Record<string, unknown> | undefined;
  const self: Route = route("GET /openapi.json", {
    summary: "This document",
    access: "anyone",
    response: z.record(z.string(), z.unknown()),
    async handle() {
      document ??= describeApi({ ...groups, OpenAPI: [self] });
      return document;
    },
  });
  return self;
}

function describeApi(groups: Record<string, Route[]>): Record<string, unknown> {
  const manifest = readFileSync(new URL("../../package.json", import.meta.url), "utf8");
  const { version, description } = JSON.parse(manifest) as Record<string, string>;
  const paths: Record<string, object> = {};
  for (const [tag, routes] of Object.entries(groups)) {
    for (const each of routes) {
      const { method, path } = partsOf(each);
      paths[path] = {
        ...paths[path],
        [method.toLowerCase()]: { tags: [tag], ...operationOf(each) },
      };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Rapport", version, description },
    paths,
    components: {
      securitySchemes: {
        key: { type: "http", scheme: "bearer", description: "An API key, or a visitor's token" },
        session: { type: "apiKey", in: "cookie", name: SESSION_COOKIE },
      },
      responses: {
        Failure: {
          description: "A stable code, and the cause in words",
          content: json(z.object({ error: errorReport }), "output"),
        },
      },
    },
  };
}

function operationOf(described: Route): object {
  const { endpoint, summary, access, body, upload } = described;
  const content = upload ? { "application/octet-stream": BYTES } : body && json(body, "input");
  return {
    operationId: endpoint
      .toLowerCase()
      .replace("/api/v1", "")
      .match(/[a-z\d]+/g)
      ?.join("_"),
    summary,
    "x-least-role": access,
    security: access === "anyone" ? [] : [{ key: [] }, { session: [] }],
    parameters: parametersOf(described),
    requestBody: content && { required: true, content },
    responses: { ...successOf(described), default: { $ref: "#/components/responses/Failure" } },
  };
}

function parametersOf({ endpoint, query }: Route): object[] {
  const inPath = [...endpoint.matchAll(/\{(\w+)\}/g)].map(([, name]) => {
    return { name, in: "path", required: true, schema: { type: "string" } };
  });
  const { properties = {}, required = [] } = query ? jsonSchema(query, "input") : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => {
    return { name, in: "query", required: required.includes(name), schema };
  });
  return [...inPath, ...inQuery];
}

function successOf({ response, produces }: Route): object {
  if (!response && !produces) return { 204: { description: "Done" } };
  const content = {
    ...(response && json(response, "output")),
    ...(produces && { [produces]: {} }),
  };
  return { "2XX": { description: "Done", content } };
}

function json(schema: z.ZodType, io: "input" | "output"): object {
  return { "application/json": { schema: jsonSchema(schema, io) } };
}

function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return described;
}
