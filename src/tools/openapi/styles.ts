import type { Style } from "../http/encoding.js";
import { type JsonSchema, listIn, objectIn } from "../schema/walk.js";
import { type Part, Unsupported } from "./document.js";

const DELIMITED: Record<string, Style> = {
  form: "comma",
  spaceDelimited: "space",
  pipeDelimited: "pipe",
};

/** The style that writes a parameter as OpenAPI says. Nothing, where our default does. */
export function styleOf(parameter: Part, schema: JsonSchema): Style | undefined {
  if (parameter.content)
    return mayBe("object", schema) || mayBe("array", schema) ? "json" : undefined;
  if (parameter.in === "query") return queryStyleOf(parameter, schema);
  const { name, style = "simple", explode } = parameter;
  const isObject = mayBe("object", schema);
  if (style === "simple" && !(isObject && explode)) return isObject ? "comma" : undefined;
  const which = style === "simple" ? "exploded simple" : style;
  throw new Unsupported(`Its parameter ${name} has the ${which} style, which cannot be written.`);
}

/** A form's field is written as in a query if it has a style, and otherwise an object is JSON. */
export function fieldStyleOf(encoding: Part, schema: JsonSchema): Style | undefined {
  if ("style" in encoding || "explode" in encoding) return queryStyleOf(encoding, schema);
  const holdsObjects = mayBe("object", schema) || mayBe("object", objectIn(schema.items));
  return holdsObjects ? "json" : undefined;
}

function queryStyleOf(parameter: Part, schema: JsonSchema): Style | undefined {
  const { style = "form", explode = style === "form" } = parameter;
  const [isObject, isList] = [mayBe("object", schema), mayBe("array", schema)];
  if (style === "deepObject") return isList ? "brackets" : undefined;
  if (explode) return isObject ? "repeat" : undefined;
  return isObject || isList ? DELIMITED[String(style)] : undefined;
}

export function mayBe(type: "object" | "array" | "string", schema: JsonSchema): boolean {
  const forms = [schema.anyOf, schema.oneOf, schema.allOf].flatMap(listIn);
  const hasItsParts = type !== "string" && (type === "object" ? "properties" : "items") in schema;
  return (
    hasItsParts ||
    [schema.type].flat().includes(type) ||
    forms.some((form) => mayBe(type, objectIn(form)))
  );
}
