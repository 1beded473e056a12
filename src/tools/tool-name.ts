/** What every provider accepts as a function's name. */
export const TOOL_NAME = /^[A-Za-z][\w-]{0,63}$/;
