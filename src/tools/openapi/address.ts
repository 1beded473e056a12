import { InputError } from "../../errors.js";
import { listIn, objectIn } from "../schema/walk.js";
import type { Part } from "./document.js";
import type { Operation } from "./operations.js";

const WHOLE_ADDRESS = /^https?:\/\/[^/?#{}@$]+(?:\/[^?#{}$]*)?$/;

/** Where an operation's path starts from, with no final slash. `given` overrules the file. */
export function serverOf(document: Part, { written, item }: Operation, given?: string): string {
  const lists = [written.servers, item.servers, document.servers].map(listIn);
  const addresses = (lists.find((list) => list.length > 0) ?? []).map(addressOf);
  const [first = ""] = addresses;
  // Of two that differ only in this, keys should travel by the encrypted one.
  const own = addresses.find((other) => other === first.replace(/^http:/, "https:")) ?? first;
  if (given === undefined) {
    if (isWhole(own)) return own.replace(/\/+$/, "");
    const found = own ? `only "${own}"` : "none";
    throw new InputError("no_server", `The API's address is needed, and the file gives ${found}.`, {
      fix: "Give it with --server, such as --server https://shop.example/api.",
    });
  }
  if (!isWhole(given)) {
    throw new InputError("invalid_server", `"${given}" cannot be the API's address.`, {
      fix: "Start it with http:// or https://, and leave out any password or query.",
    });
  }
  const needsPath = new URL(given).pathname === "/" && /^\/[^/?#{}$][^?#{}$]*$/.test(own);
  return (needsPath ? new URL(own, given).href : given).replace(/\/+$/, "");
}

function isWhole(address: string): boolean {
  return WHOLE_ADDRESS.test(address) && URL.canParse(address);
}

function addressOf(server: unknown): string {
  const { url = "", variables } = objectIn(server);
  const filled = String(url).replace(/\{([^{}]+)\}/g, (written, name: string) =>
    String(objectIn(objectIn(variables)[name]).default ?? written),
  );
  return filled.trim().replace(/^\/\//, "https://");
}
