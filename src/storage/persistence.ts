/**
 * Asks the browser not to clear Darega's data when it runs short of space, and tells whether it agreed. Only a page
 * can ask, not a worker, and Firefox puts the question to the user.
 */
export async function askToPersist(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** `navigator.storage` is missing on pages served over plain HTTP. */
export const isPersistent = async () => (await navigator.storage?.persisted()) ?? false;
