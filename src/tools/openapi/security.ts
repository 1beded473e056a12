import { listIn, objectIn } from "../schema/walk.js";
import { follow, type Part, Unsupported } from "./document.js";
import type { Operation } from "./operations.js";

/** A key that a request carries. The settings name its variable, and never hold the key. */
export interface Credential {
  in: "header" | "query" | "cookie";
  name: string;
  /** Such as `Bearer ${TOOLS_SHOP_TOKEN}`. */
  template: string;
  variable: string;
  /** What the team should put in the variable. */
  holds: string;
}

const PLACES = ["header", "query", "cookie"] as const;
const TOKEN = "an access token, which Rapport does not renew";
/** Parameters that are keys, though the file does not declare them as such. */
const KEY_PARAMETER =
  /^(?:authorization|(?:x-)?(?:[a-z]+-)*(?:api|access|auth)[-_]?(?:key|token))$/i;

/** The keys of the first way to sign in that needs only fixed texts. */
export function credentialsOf(document: Part, { written }: Operation, owner: string): Credential[] {
  const ways = listIn(written.security ?? document.security).map((way) =>
    Object.keys(objectIn(way)),
  );
  const schemes = objectIn(objectIn(document.components).securitySchemes);
  for (const names of ways.filter((way) => way.length > 0)) {
    const credentials = names.map((name) =>
      credentialOf(follow(document, schemes[name]), variableOf(owner, name)),
    );
    if (credentials.every((credential) => credential !== undefined)) return credentials;
  }
  if (ways.length === 0 || ways.some((way) => way.length === 0)) return [];
  const unknown = ways.flat().find((name) => !Object.hasOwn(schemes, name));
  if (unknown) throw new Unsupported(`It signs in by ${unknown}, which the file does not define.`);
  throw new Unsupported(
    `It signs in by ${ways.flat().join(" or ")}. Only API keys, Basic and bearer tokens work.`,
  );
}

/** A model must never be asked for a key. */
export function credentialIn(parameter: Part, owner: string): Credential | undefined {
  const name = String(parameter.name);
  if (!KEY_PARAMETER.test(name)) return;
  return credentialOf({ ...parameter, type: "apiKey" }, variableOf(owner, name));
}

function credentialOf(scheme: Part, variable: string): Credential | undefined {
  const key = `\${${variable}}`;
  const authorization = (word: string, holds: string): Credential => {
    return { in: "header", name: "Authorization", template: `${word} ${key}`, variable, holds };
  };
  const kind = String(scheme.type === "http" ? scheme.scheme : scheme.type).toLowerCase();
  if (kind === "bearer") return authorization("Bearer", "the bearer token");
  if (kind === "basic") return authorization("Basic", "USER:PASSWORD, in base64");
  if (kind === "oauth2" || kind === "openidconnect") return authorization("Bearer", TOKEN);
  const place = PLACES.find((one) => one === scheme.in);
  const name = String(scheme.name ?? "");
  if (kind !== "apikey" || !place || !/^[\w.-]+$/.test(name)) return;
  const holds = `the whole value of the ${place === "query" ? "query's" : place} ${name}`;
  return { in: place, name, template: key, variable, holds };
}

/** The prefix keeps a file from naming a variable that holds another key, such as a model's. */
function variableOf(owner: string, scheme: string): string {
  const words = `TOOLS ${owner} ${scheme}`.replace(/([a-z\d])([A-Z])/g, "$1 $2");
  return (words.toUpperCase().match(/[A-Z\d]+/g) ?? []).join("_");
}
