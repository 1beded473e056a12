import { type JsonSchema, listIn, mapSchema, mapValues, objectIn } from "../schema/walk.js";
import { type Part, referred, Unsupported } from "./document.js";
import { merged } from "./merge.js";
import { freeName } from "./operations.js";

/** Schemas that share parts can grow past any size when each use is written out. */
const MOST_COPIED = 300;
const MOST_DEPTH = 100;

/** Makes the schemas of one operation stand alone. What holds itself is kept once, in `$defs`. */
export class References {
  readonly $defs: Record<string, JsonSchema> = {};
  readonly #document: Part;
  readonly #names = new Map<string, string>();
  #copied = 0;

  constructor(document: Part) {
    this.#document = document;
  }

  /** `within` holds the references that are being written out. */
  resolve(schema: unknown, within: string[] = []): JsonSchema {
    if (within.length > MOST_DEPTH) throw new Unsupported("Its schema is too large for a model.");
    const tagged = mapSchema(objectIn(schema), withTags);
    return mapSchema(tagged, ({ $ref, ...own }, path) => {
      if (typeof $ref !== "string") return merged(own);
      const target = this.#target($ref, within, path.at(-2) === "allOf");
      return merged({ ...own, allOf: [target, ...listIn(own.allOf)] });
    });
  }

  #target(ref: string, within: string[], isParent: boolean): JsonSchema {
    const target = objectIn(referred(this.#document, ref));
    const { oneOf, anyOf, discriminator: _, ...common } = target;
    const children = [oneOf, anyOf].flatMap(listIn).map((child) => objectIn(child).$ref);
    // A child inherits its parent's fields, and not the choice between itself and its siblings.
    if (isParent && children.includes(within.at(-1) ?? "")) {
      return this.resolve(common, [...within, ref]);
    }
    if (!within.includes(ref) && this.#copied++ < MOST_COPIED) {
      return this.resolve(target, [...within, ref]);
    }
    return { $ref: `#/$defs/${this.#names.get(ref) ?? this.#define(ref, target, within)}` };
  }

  #define(ref: string, target: JsonSchema, within: string[]): string {
    const last = ref.replace(/^.*\//, "").replace(/[^a-z\d]+/gi, "_");
    const name = freeName(last, new Set(this.#names.values()));
    this.#names.set(ref, name);
    this.$defs[name] = this.resolve(target, [...within, ref]);
    return name;
  }
}

/** A discriminator's mapping gives each form's tag. Without tags the forms may overlap. */
function withTags(schema: JsonSchema): JsonSchema {
  const { discriminator, oneOf, anyOf, ...rest } = schema;
  const { propertyName: field, mapping } = objectIn(discriminator);
  if (typeof field !== "string" || !(oneOf ?? anyOf)) return schema;
  const refs = mapValues(objectIn(mapping), (to) =>
    String(to).includes("#") ? to : `#/components/schemas/${to}`,
  );
  const forms = listIn(oneOf ?? anyOf).map((form) => {
    const tags = Object.keys(refs).filter((tag) => refs[tag] === objectIn(form).$ref);
    const tag = { properties: { [field]: { enum: tags } }, required: [field] };
    return tags.length > 0 ? { ...objectIn(form), ...tag } : form;
  });
  return { ...rest, anyOf: forms };
}
