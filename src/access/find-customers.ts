import type { CustomerSummary, Customers } from "../store/types.js";
import { fold } from "../text/index.js";
import type { Page } from "./types.js";

const READ_AT_ONCE = 200;
const READ_A_SEARCH = 2000;
const SHORTEST_PHONE_PART = 4;

export type FoundCustomer = Omit<CustomerSummary, "createdAt">;

/**
 * A whole id, email address or phone number is found by its blind index. No index may hold names,
 * so a part of one is looked for by opening customers in turn: a page can be short and have a `next`.
 */
export async function findCustomers(
  customers: Customers,
  query: string,
  { after, limit = 50 }: Page = {},
): Promise<{ customers: FoundCustomer[]; next: string | null }> {
  if (!query.trim()) return customers.list({ after, limit });
  const exact = await exactMatches(customers, query.trim());
  const found = after ? [] : exact;
  const matches = matcher(query);
  let read = 0;
  for await (const customer of everyoneAfter(customers, after)) {
    if (matches(customer) && !exact.some(({ id }) => id === customer.id)) found.push(customer);
    if (found.length >= limit || ++read >= READ_A_SEARCH)
      return { customers: found, next: customer.id };
  }
  return { customers: found, next: null };
}

async function* everyoneAfter(
  customers: Customers,
  start: string | undefined,
): AsyncGenerator<FoundCustomer> {
  let after = start;
  do {
    const page = await customers.list({ after, limit: READ_AT_ONCE });
    yield* page.customers;
    after = page.next ?? undefined;
    await new Promise(setImmediate);
  } while (after);
}

async function exactMatches(customers: Customers, query: string): Promise<FoundCustomer[]> {
  const found = [
    await customers.find(query),
    ...(await customers.findBy("email", query)),
    ...(phoneDigits(query) ? await customers.findBy("phone", query) : []),
  ].filter((customer) => customer !== undefined);
  const distinct = new Map(found.map((customer) => [customer.id, customer]));
  return Promise.all(
    [...distinct.values()].map(async (customer) => {
      const { id, externalId } = customer;
      return { id, externalId, profile: await customers.profile(customer) };
    }),
  );
}

function matcher(query: string): (customer: FoundCustomer) => boolean {
  const words = fold(query).trim().split(/\s+/);
  const digits = phoneDigits(query);
  return ({ externalId, profile: { name = "", email = "", phone = "" } }) => {
    if (digits && fold(phone).replace(/\D/g, "").includes(digits)) return true;
    const known = fold(`${externalId} ${name} ${email}`);
    return words.every((word) => known.includes(word));
  };
}

function phoneDigits(query: string): string | undefined {
  const digits = fold(query).replace(/[\s()+.-]/g, "");
  return /^\d+$/.test(digits) && digits.length >= SHORTEST_PHONE_PART ? digits : undefined;
}
