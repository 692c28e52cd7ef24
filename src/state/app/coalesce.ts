/** Runs a job one call at a time. However many calls come while it runs, it then runs once more. */
export function coalesce(job: () => Promise<void>): () => Promise<void> {
  let running = false;
  let called = false;
  return async () => {
    called = true;
    if (running) return;
    running = true;
    try {
      while (called) {
        called = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}
