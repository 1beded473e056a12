import { InputError } from "../../errors.js";
import { listIn, objectIn } from "../schema/walk.js";
import { follow, isVerb, type Part, proseOf, Unsupported } from "./document.js";

export interface Operation {
  /** The name that its tool would have. */
  name: string;
  /** In capitals. */
  method: string;
  path: string;
  summary: string;
  tags: string[];
  /** As it is written, and the path's entry that holds it. */
  written: Part;
  item: Part;
}

export interface LeftOut {
  what: string;
  why: string;
}

const LONGEST_NAME = 60;

/** `taken` holds the names that a tool cannot have. */
export function operationsOf(document: Part, prefix: string, taken: Iterable<string>) {
  const names = new Set(taken);
  const operations: Operation[] = [];
  const unread: LeftOut[] = [];
  const paths = Object.entries(objectIn(document.paths)).filter(([key]) => !key.startsWith("x-"));
  for (const [path, entry] of paths) {
    try {
      const item = follow(document, entry);
      for (const verb of Object.keys(item).filter(isVerb)) {
        const written = objectIn(item[verb]);
        const name = freeName(nameOf(written.operationId, verb, path, prefix), names);
        const summary = proseOf(written.summary ?? written.description, 80);
        const tags = listIn(written.tags).map(String);
        operations.push({ name, method: verb.toUpperCase(), path, summary, tags, written, item });
      }
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      unread.push({ what: path, why: error.message });
    }
  }
  return { operations, unread };
}

function nameOf(id: unknown, verb: string, path: string, prefix: string): string {
  const isUsable = typeof id === "string" && /^[ -~]*$/.test(id) && /^[\W_]*[a-z]/i.test(id);
  const words = isUsable ? id : `${verb.toLowerCase()} ${path.replace(/\{([^}]*)\}/g, "by $1")}`;
  // No double underscore is left, as that marks an MCP server's tool.
  const name = `${prefix} ${words}`.replace(/[^a-z\d-]+/gi, "_").replace(/^[_-]+|_+$/g, "");
  return name.slice(0, LONGEST_NAME);
}

/** The name, or the first numbered form of it that is free. It is then taken. */
export function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}_${number}`;
  taken.add(free);
  return free;
}

/** Each choice is a tool's name, an `operationId` or a tag, and `*` stands for any text. */
export function choose(operations: Operation[], choices: string[]): Operation[] {
  const chosen = choices.flatMap((choice) => {
    const parts = choice.split("*").map((part) => part.replace(/\W/g, "\\$&"));
    const pattern = new RegExp(`^${parts.join(".*")}$`, "i");
    const matching = operations.filter(({ name, written, tags }) =>
      [name, String(written.operationId ?? name), ...tags].some((label) => pattern.test(label)),
    );
    if (matching.length > 0) return matching;
    throw new InputError("unknown_operation", `No operation has the name or tag "${choice}".`, {
      fix: "See them all with --list.",
    });
  });
  return operations.filter((operation) => chosen.includes(operation));
}
