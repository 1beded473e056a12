import { upgradeFromTwoToThree } from "@scalar/openapi-upgrader/2.0-to-3.0";
import { parseDocument, visit } from "yaml";
import { InputError, messageOf } from "../../errors.js";
import { isObject, jsonIn, listIn, mapValues, objectIn, targetOf } from "../schema/walk.js";

/** A part of an OpenAPI description. Real ones bend the rules, so no shape is taken on trust. */
export type Part = Record<string, unknown>;

/** Says why one operation cannot become a tool. The others still can. */
export class Unsupported extends Error {}

const VERBS = ["get", "head", "options", "post", "put", "patch", "delete", "trace"];
const MOST_HOPS = 20;
const MOST_ALIASES = 1000;

export function isVerb(key: string): boolean {
  return VERBS.includes(key.toLowerCase());
}

/** Reads JSON or YAML, and gives OpenAPI 3. */
export function parseDescription(text: string, fileName: string): Part {
  const refuse = (problem: string, fix: string): InputError =>
    new InputError("invalid_openapi", `${fileName} ${problem}`, { fix });
  const document = objectIn(jsonIn(text) ?? parseYamlOrSayWhy(text, fileName));
  const version = String(document.openapi ?? document.swagger ?? "");
  if (!version) {
    throw refuse(
      "is not an OpenAPI description: it names no `openapi` or `swagger` version.",
      "Export the API as OpenAPI 3 or Swagger 2, in JSON or YAML.",
    );
  }
  if (/^3(?:\.|$)/.test(version)) return document;
  if (!/^2(?:\.0|$)/.test(version)) {
    throw refuse(`has the version ${version}.`, "Convert it to OpenAPI 3 or Swagger 2.");
  }
  try {
    return objectIn(upgradeFromTwoToThree(preparedSwagger(document)));
  } catch (error) {
    throw refuse(`is not valid Swagger 2 (${messageOf(error)}).`, "Check it with a validator.");
  }
}

function parseYamlOrSayWhy(text: string, fileName: string): unknown {
  try {
    const document = parseDocument(text.replace(/\r\n?/g, "\n"), { merge: true });
    if (document.errors[0]) throw document.errors[0];
    visit(document, {
      Scalar(_key, node) {
        // A code such as 007 would lose its zeros as a number.
        if (typeof node.value === "number" && /^0\d+$/.test(node.source ?? "")) {
          node.value = node.source;
        }
      },
    });
    // The copy parts what aliases share, and throws at an alias that holds itself.
    return JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MOST_ALIASES })));
  } catch (error) {
    const [why = ""] = messageOf(error).split(/:?\n/);
    throw new InputError("invalid_openapi", `${fileName} is neither JSON nor YAML: ${why}.`, {
      fix: /^\s*(?:```|\/[/*])/.test(text) ? "Remove the code fence or comment at its top." : "",
    });
  }
}

/** The upgrader takes `http` where no scheme is given, and misplaces parameters given by `$ref`. */
function preparedSwagger(document: Part): Part {
  const prepared = (holder: Part): Part => ({
    ...holder,
    parameters: listIn(holder.parameters).map((parameter) => {
      const target = targetOf(document, String(objectIn(parameter).$ref));
      return structuredClone(target ?? parameter);
    }),
  });
  const paths = mapValues(objectIn(document.paths), (written) => {
    const { parameters, $ref, ...item } = prepared(objectIn(written));
    const verbs = Object.entries(item).filter(([verb]) => isVerb(verb));
    const operations = mapValues(Object.fromEntries(verbs), (operation) => {
      const { responses: _, ...rest } = prepared(objectIn(operation));
      return rest;
    });
    return $ref ? { $ref } : { parameters, ...operations };
  });
  return { schemes: ["https"], ...document, swagger: "2.0", paths };
}

/** The part itself, or what its `$ref` points at. */
export function follow(document: Part, part: unknown): Part {
  let found = objectIn(part);
  for (let hop = 0; typeof found.$ref === "string"; hop++) {
    if (hop === MOST_HOPS) throw new Unsupported(`${found.$ref} refers to itself.`);
    found = objectIn(referred(document, found.$ref));
  }
  return found;
}

export function referred(document: Part, ref: string): unknown {
  if (!ref.startsWith("#")) {
    throw new Unsupported(`It refers to ${ref}, which is not read. Bundle the API into one file.`);
  }
  const target = targetOf(document, ref);
  if (isObject(target) || typeof target === "boolean") return target;
  throw new Unsupported(`It refers to ${ref}, which the file does not hold.`);
}

/** A text for a model to read, on one line. `${NAME}` would be filled from the environment. */
export function proseOf(text: unknown, most: number): string {
  const written = typeof text === "string" ? text : "";
  const line = [...written.replace(/\s+/g, " ").replaceAll("${", "$ {").trim()];
  return line.length > most ? `${line.slice(0, most - 1).join("")}…` : line.join("");
}

/** Generators often quote a number or a truth value: `maximum: "50"`, `required: "true"`. */
export function unquoted(value: unknown): unknown {
  return typeof value === "string" ? (jsonIn(value) ?? value) : value;
}
