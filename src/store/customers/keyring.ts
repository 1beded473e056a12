import type { KeyObject } from "node:crypto";
import { ServiceError } from "../../errors.js";
import { CustomerErasedError } from "../errors.js";
import type { Customer } from "../types.js";
import { decrypt, encrypt } from "./cipher.js";

const FORMAT = 1;
/** A sealed value starts with its format and the slot of its key, so a merge reseals nothing. */
const HEADER_BYTES = 5;

/** One customer's unwrapped keys: their own, and those of customers merged into them. */
export class Keyring {
  private readonly keys = new Map<number, KeyObject>();
  private destroyed = false;

  constructor(readonly customerId: string) {}

  has(slot: number): boolean {
    return this.keys.has(slot);
  }

  add(slot: number, key: KeyObject): void {
    // A lookup that began before the erasure may finish after it.
    if (!this.destroyed) this.keys.set(slot, key);
  }

  /** After this, whoever still holds the customer can neither read nor write for them. */
  destroy(): void {
    this.destroyed = true;
    this.keys.clear();
  }

  seal(plain: Uint8Array): Uint8Array {
    const [first] = this.keys;
    if (!first) throw new CustomerErasedError(this.customerId);
    const [slot, key] = first;
    const header = Buffer.alloc(HEADER_BYTES, FORMAT);
    header.writeUInt32BE(slot, 1);
    return Buffer.concat([header, encrypt(key, plain, header)]);
  }

  open(sealed: Uint8Array): Buffer {
    if (this.keys.size === 0) throw new CustomerErasedError(this.customerId);
    const header = Buffer.from(sealed.subarray(0, HEADER_BYTES));
    const key = header.length === HEADER_BYTES ? this.keys.get(header.readUInt32BE(1)) : undefined;
    const plain = key && decrypt(key, sealed.subarray(HEADER_BYTES), header);
    if (plain) return plain;
    throw new ServiceError("unreadable_record", "A record is damaged, or is not this customer's.");
  }

  sealJson(value: unknown): Uint8Array {
    return this.seal(Buffer.from(JSON.stringify(value ?? null)));
  }

  openJson<T>(sealed: Uint8Array): T {
    return JSON.parse(this.open(sealed).toString());
  }

  /** Only the ids are data, so a customer that is logged or sent by mistake shows no key. */
  customer(externalId: string): Customer {
    return {
      id: this.customerId,
      externalId,
      seal: (plain) => this.seal(plain),
      open: (sealed) => {
        const plain = this.open(sealed);
        return new Uint8Array(plain.buffer, plain.byteOffset, plain.length);
      },
      sealJson: (value) => this.sealJson(value),
      openJson: (sealed) => this.openJson(sealed),
    };
  }
}
