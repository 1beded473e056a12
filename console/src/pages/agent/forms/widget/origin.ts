/** People paste a page's address, or a bare name. What is neither is left for the server to refuse. */
export function originOf(typed: string): string {
  const address = typed.includes("://") ? typed : `https://${typed}`;
  const isSite = /^https?:\/\/[^\s*]+$/i.test(address) && URL.canParse(address);
  return isSite && !typed.includes("${") ? new URL(address).origin : typed;
}
