import { InputError, messageOf, NotFoundError, RapportError } from "../errors.js";

export function emptyFile(name: string): InputError {
  return new InputError("file_empty", `${name} is empty: it holds no text.`, {
    fix: "Add its content, or remove it.",
  });
}

export function encryptedFile(name: string): InputError {
  return new InputError("file_encrypted", `${name} is encrypted with a password.`, {
    fix: "Save a copy without the password.",
  });
}

/** Puts a parser's failure into words. An error that is already ours passes through. */
export function corruptFile(name: string, cause: unknown): RapportError {
  if (cause instanceof RapportError) return cause;
  const detail = messageOf(cause).split("\n")[0]?.replace(/\.$/, "");
  return new InputError(
    "file_corrupt",
    `${name} is corrupt, or is not what its extension says (${detail}).`,
    { fix: "Save or export it again from the program that made it.", cause },
  );
}

export function unsupportedFile(name: string, extensions: readonly string[]): InputError {
  return new InputError("file_unsupported", `${name} is of an unsupported type.`, {
    fix: `Save it as one of ${extensions.join(", ")}.`,
  });
}

export function unreadablePath(path: string, cause: unknown): InputError {
  if ((cause as NodeJS.ErrnoException).code === "ENOENT") {
    return new NotFoundError("file_not_found", `${path} does not exist.`, {
      fix: "Check the path.",
    });
  }
  return new InputError("file_unreadable", `${path} cannot be read (${messageOf(cause)}).`, {
    fix: "Check the path and its permissions.",
    cause,
  });
}

/** The notice never quotes what was hidden, since notices are shown more widely than the file. */
export function leftOut(what: string, count: number): string[] {
  return count > 0 ? [`${what} left out (${count} ${count === 1 ? "place" : "places"}).`] : [];
}
