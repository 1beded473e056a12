export const conversationLink = (conversation: string): string =>
  `/inbox?${new URLSearchParams({ conversation })}`;

export const customerLink = (id: string): string => `/customers?${new URLSearchParams({ id })}`;
