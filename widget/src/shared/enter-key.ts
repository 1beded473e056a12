/** The `keyCode` of any key that an input method has handled. */
const HANDLED_BY_INPUT_METHOD = 229;

/**
 * Enter sends, unless it confirms an input method's candidate. Safari ends the composition before
 * that keydown, so `isComposing` is already false there and only the key code tells.
 */
export function isSendKey(event: KeyboardEvent): boolean {
  if (event.isComposing || event.keyCode === HANDLED_BY_INPUT_METHOD) return false;
  return event.key === "Enter" && !event.shiftKey;
}
