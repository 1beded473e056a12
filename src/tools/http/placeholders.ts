export const PLACEHOLDER = /\{([A-Za-z_]\w*)\}/g;
/** Filled by code with the customer's own id, so that no model can name someone else. */
export const CUSTOMER = "customer";

const LONE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`);

export interface Templates {
  url: string;
  headers: Record<string, string>;
  body?: unknown;
}

export function placeholdersOf({ url, headers, body }: Templates): string[] {
  const templates = JSON.stringify([url, headers, body]);
  return [...new Set([...templates.matchAll(PLACEHOLDER)].map(([, name = ""]) => name))];
}

/** The parameter's name, where a template is that parameter and nothing else. */
export function lonePlaceholder(template: string): string | undefined {
  return LONE_PLACEHOLDER.exec(template)?.[1];
}
