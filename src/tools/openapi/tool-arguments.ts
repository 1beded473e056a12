import type { Style } from "../http/encoding.js";
import { CUSTOMER } from "../http/placeholders.js";
import { type JsonSchema, mapValues } from "../schema/walk.js";
import type { Part } from "./document.js";
import { freeName } from "./operations.js";
import { References } from "./references.js";
import { mayBe } from "./styles.js";
import { tidy } from "./tidy.js";

/** Gathers one tool's arguments from the path, the query, the headers and the body. */
export class ToolArguments {
  readonly styles: Record<string, Style> = {};
  /** The API's names for what Rapport fills in with the customer's id. */
  readonly bound: string[] = [];
  readonly #references: References;
  readonly #customerNames: string[];
  readonly #properties = new Map<string, JsonSchema>();
  readonly #required: string[] = [];
  readonly #names = new Set([CUSTOMER]);

  constructor(document: Part, customerNames: string[]) {
    this.#references = new References(document);
    this.#customerNames = [CUSTOMER, ...customerNames];
  }

  /** A schema of the file's, made to stand alone. */
  read(schema: unknown, description?: unknown): JsonSchema {
    const resolved = this.#references.resolve(schema);
    return tidy({ ...resolved, description: description ?? resolved.description });
  }

  /** Returns the placeholder. Its name is the API's, as far as models and templates allow. */
  add(apiName: string, schema: JsonSchema, required: boolean, style?: Style): string {
    const isId = !mayBe("object", schema) || mayBe("string", schema);
    if (this.#customerNames.includes(apiName) && isId) {
      this.bound.push(apiName);
      return `{${CUSTOMER}}`;
    }
    const plain = apiName
      .replace(/\W+/g, "_")
      .replace(/^_+|_+$/g, "")
      .slice(0, 60);
    const name = freeName(/^[a-z]/i.test(plain) ? plain : `field${plain}`, this.#names);
    const isMute = name.startsWith("field") && name !== apiName && !schema.description;
    this.#properties.set(name, isMute ? { ...schema, description: apiName } : schema);
    if (required) this.#required.push(name);
    if (style) this.styles[name] = style;
    return `{${name}}`;
  }

  schema(): JsonSchema | undefined {
    if (this.#properties.size === 0) return undefined;
    const $defs = mapValues(this.#references.$defs, (schema) => tidy(schema));
    return {
      type: "object",
      ...(this.#required.length > 0 && { required: this.#required }),
      properties: Object.fromEntries(this.#properties),
      ...(Object.keys($defs).length > 0 && { $defs }),
    };
  }
}
