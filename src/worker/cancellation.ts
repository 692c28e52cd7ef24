export const cancellation = () => new DOMException("This was cancelled.", "AbortError");

/** An error loses its class on the way from a worker, but keeps its name. */
export const isCancellation = (error: unknown) => error instanceof Error && error.name === "AbortError";
