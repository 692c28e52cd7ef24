/** Safari ends a composition before the Enter that confirms it, and marks that key by its code alone. */
export const isComposing = (event: Pick<KeyboardEvent, "isComposing" | "keyCode">) =>
  event.isComposing || event.keyCode === 229;
