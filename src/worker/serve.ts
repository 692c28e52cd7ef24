import { type Endpoint, expose, type TransferHandler, transferHandlers } from "comlink";
import { messagesOf } from "../core/errors.ts";
import { newId } from "../storage/records.ts";

/** Makes a worker's API. `emit` sends its caller an event, which arrives in order with the answers to calls. */
export type Service<Options = never, Event = never, Api = object> = (
  options: Options,
  emit: (event: Event) => void,
) => Api;

/** What a worker sends besides answers. It holds the Web Lock `lock` for as long as it lives. */
export type Signal<Event> = { readonly started: true; readonly lock?: string } | { readonly event: Event };

// Comlink sends only an error's name, message and stack, but its other end restores whatever it is sent.
const thrown = transferHandlers.get("throw") as TransferHandler<
  { value: unknown },
  { value: object; isError: boolean }
>;
transferHandlers.set("throw", {
  ...thrown,
  serialize(given: { value: unknown }) {
    const [sent] = thrown.serialize(given);
    return [sent.isError ? { ...sent, value: { ...sent.value, wording: messagesOf(given.value) } } : sent, []];
  },
});

/** The worker's half of `connect`. The first message has the options. */
export function serve<Options, Event>(
  service: Service<Options, Event>,
  endpoint = globalThis as unknown as Endpoint,
): void {
  const send = (signal: Signal<Event>) => endpoint.postMessage(signal);
  function start(message: unknown) {
    const { options } = (message as MessageEvent<{ options: Options }>).data;
    expose(
      service(options, (event) => send({ event })),
      endpoint,
    );
    const lock = `darega worker ${newId()}`;
    const hold = () => new Promise<never>(() => send({ started: true, lock }));
    // Over plain HTTP there are no locks, and a browser that blocks storage refuses them.
    (globalThis.navigator?.locks?.request(lock, hold) ?? Promise.reject()).catch(() => send({ started: true }));
  }
  endpoint.addEventListener("message", start, { once: true });
}
