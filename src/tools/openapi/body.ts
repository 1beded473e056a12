import { FORM, METHODS_WITH_BODY } from "../http/request.js";
import { isObject, type JsonSchema, listIn, mapValues, objectIn } from "../schema/walk.js";
import { type Part, Unsupported } from "./document.js";
import { fieldStyleOf } from "./styles.js";
import type { ToolArguments } from "./tool-arguments.js";

const JSON_TYPE = "application/json";
/** In the order of preference. */
const MEDIA_TYPES = [
  /^application\/json\b/i,
  /^[^*]+[/+]json\b/i,
  /\*/,
  /^application\/x-www-form-urlencoded\b/i,
];

export interface Body {
  /** Absent where the arguments that stand nowhere else are the body. */
  template?: unknown;
  contentType?: string;
}

/** An object's fields become arguments of their own, so that a policy can add up `amount`. */
export function bodyOf(requestBody: Part, method: string, args: ToolArguments): Body {
  const content = objectIn(requestBody.content);
  const offered = Object.keys(content);
  if (offered.length === 0) return {};
  const [type] = MEDIA_TYPES.flatMap((pattern) => offered.filter((one) => pattern.test(one)));
  if (!type) {
    throw new Unsupported(`Its body is ${offered.join(" or ")}. Only JSON and plain forms work.`);
  }
  const media = objectIn(content[type]);
  const schema = args.read(media.schema);
  const isForm = type.toLowerCase().startsWith(FORM);
  const contentType = type === JSON_TYPE || type.includes("*") ? undefined : type;
  if (!hasOnlyFields(schema)) {
    return { contentType, template: args.add("body", schema, requestBody.required !== false) };
  }

  const required = listIn(schema.required).map(String);
  const undescribed = Object.fromEntries(required.map((name) => [name, {}]));
  const fields = mapValues({ ...undescribed, ...objectIn(schema.properties) }, objectIn);
  const template = mapValues(fields, (field, name) => {
    const style = isForm
      ? fieldStyleOf(objectIn(objectIn(media.encoding)[name]), field)
      : undefined;
    return args.add(name, field, required.includes(name), style);
  });
  const keepsNames = Object.entries(template).every(([name, filled]) => filled === `{${name}}`);
  const isImplied = keepsNames && !("customer" in template) && METHODS_WITH_BODY.includes(method);
  return { contentType, template: isImplied ? undefined : template };
}

function hasOnlyFields(schema: JsonSchema): boolean {
  const { properties, additionalProperties } = schema;
  const isComposed = ["$ref", "allOf", "anyOf", "oneOf"].some((keyword) => keyword in schema);
  const isMap = Object.keys(objectIn(additionalProperties)).length > 0;
  const isOpen = Object.keys(objectIn(properties)).length === 0 && additionalProperties !== false;
  return isObject(properties) && !isComposed && !isMap && !isOpen;
}
