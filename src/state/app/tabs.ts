/** What belongs to no one corpus. A corpus has a channel of its own, in the worker. */
type Topic = "settings" | "models";

/** Has every tab read something again, this one too. */
export function announce(topic: Topic): void {
  const channel = new BroadcastChannel(`darega ${topic}`);
  channel.postMessage(null);
  channel.close();
}

export function onAnnounced(topic: Topic, listener: () => void): void {
  new BroadcastChannel(`darega ${topic}`).onmessage = listener;
}
