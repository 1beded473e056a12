import type { Check } from "./types.js";

/** The topics that the content filter blocks. */
export const content: Check = {
  name: "content",
  otherwise: "safe_text",
  mayRewrite: true,
  async problems({ services }, { text }) {
    const { blocked, topic } = await services.safety.filter(text);
    return blocked ? [`Say nothing about ${topic}.`] : [];
  },
};
