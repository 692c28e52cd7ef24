/** Safari ends a composition before the Enter or Escape that closes it, and marks that key by its code alone. */
export const isComposing = (event: { readonly isComposing: boolean; readonly keyCode: number }) =>
  event.isComposing || event.keyCode === 229;
