import { NotFoundError, ServiceError } from "../errors.js";

/** Thrown by whatever touches a customer after their erasure. A job that meets it just ends. */
export class CustomerErasedError extends NotFoundError {
  constructor(readonly customerId: string) {
    super("customer_erased", "This customer has been erased.");
  }
}

/** A row named a parent that does not exist. The store looks whether that was a customer. */
export class MissingParentError extends Error {
  readonly customerIds: string[];

  constructor(cause: Error, parameters: readonly unknown[]) {
    super(cause.message, { cause });
    const isCustomerId = (value: unknown): value is string =>
      typeof value === "string" && /^cus_\w+$/.test(value);
    this.customerIds = [...new Set(parameters.filter(isCustomerId))];
  }
}

export function diskFull(cause: unknown): ServiceError {
  return new ServiceError("disk_full", "The database's disk is full, so nothing can be saved.", {
    fix: "Free some space; work resumes without a restart.",
    retryable: true,
    cause,
  });
}

export function databaseBusy(cause: unknown): ServiceError {
  return new ServiceError("database_busy", "Another process is holding the database's lock.", {
    fix: "Try again, or stop that process.",
    retryable: true,
    cause,
  });
}

export function storeClosed(): ServiceError {
  return new ServiceError("store_closed", "The database has been closed.");
}
