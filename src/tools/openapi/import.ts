import { InputError } from "../../errors.js";
import { BUILT_IN_NAMES } from "../catalog.js";
import { objectIn } from "../schema/walk.js";
import { type ImportedTool, toolOf } from "./convert.js";
import { parseDescription, Unsupported } from "./document.js";
import { choose, type LeftOut, type Operation, operationsOf } from "./operations.js";

export interface ImportOptions {
  /** Names or tags. Left out, every operation. */
  only?: string[];
  /** Starts each tool's name. */
  prefix?: string;
  /** The API's address, in place of the file's. */
  server?: string;
  /** Parameters that hold the customer's id, beside `customer`. */
  customer?: string[];
}

/** A task's planner is shown every tool, and a model chooses badly among very many. */
const MOST_UNCHOSEN = 50;

export function readOperations(text: string, fileName: string, options: ImportOptions) {
  const { prefix = "", only } = options;
  if (!/^(?:[a-z][\w-]{0,29})?$/i.test(prefix)) {
    throw new InputError("invalid_prefix", `"${prefix}" cannot start the name of a tool.`, {
      fix: "Use up to 30 letters, digits, _ and -, starting with a letter.",
    });
  }
  const document = parseDescription(text, fileName);
  const { operations, unread } = operationsOf(document, prefix, BUILT_IN_NAMES);
  if (operations.length + unread.length === 0) {
    throw new InputError("no_operations", `${fileName} has no operations under \`paths\`.`);
  }
  if (only) return { document, operations: choose(operations, only), unread: [] };
  return { document, operations, unread };
}

/** The settings of an HTTP tool for each operation of an OpenAPI description. Fetches nothing. */
export function importTools(text: string, fileName: string, options: ImportOptions = {}) {
  const { document, operations, unread } = readOperations(text, fileName, options);
  if (!options.only && operations.length > MOST_UNCHOSEN) {
    throw new InputError("too_many_tools", `${fileName} has ${operations.length} operations.`, {
      fix: "See them with --list, and choose with --only NAME,TAG. For all, use --only '*'.",
    });
  }
  const { prefix, server, customer = [] } = options;
  const owner = prefix || ownerIn(objectIn(document.info).title, fileName);
  const tools: ImportedTool[] = [];
  const leftOut: LeftOut[] = [...unread];
  for (const operation of operations) {
    try {
      tools.push(toolOf(document, operation, { owner, server, customer }));
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      leftOut.push({ what: describe(operation), why: error.message });
    }
  }
  // A misspelt name would leave the model to choose whose orders it sees.
  const unbound = customer.find((name) => !tools.some(({ bound }) => bound.includes(name)));
  if (unbound !== undefined && tools.length > 0) {
    throw new InputError("unknown_parameter", `No operation has a parameter "${unbound}".`, {
      fix: "Give --customer the name as the file spells it.",
    });
  }
  return { tools, leftOut };
}

export function describe({ name, method, path }: Operation): string {
  return `${name} (${method} ${path})`;
}

/** Two APIs must not share a variable, or each would be sent the other's key. */
function ownerIn(title: unknown, fileName: string): string {
  const plain = String(title ?? "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");
  const words = plain.match(/[a-z\d]+/gi) ?? [];
  const telling = words.filter((word) => !/^(?:api|the|v?\d+)$/i.test(word)).slice(0, 4);
  return telling.join(" ") || fileName.replace(/^.*[\\/]|\.\w+$/g, "");
}
