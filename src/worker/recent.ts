/** The last few values that were asked for. Keys are compared as JSON. */
export class Recent<Value> {
  /** The latest last. */
  private readonly values = new Map<string, Value>();

  constructor(private readonly size: number) {}

  get(key: unknown, make: () => Value): Value {
    const name = JSON.stringify(key);
    const value = this.values.get(name) ?? make();
    this.values.delete(name);
    this.values.set(name, value);
    const [oldest] = this.values.keys();
    if (this.values.size > this.size) this.values.delete(oldest);
    return value;
  }

  /** As `get`, but a promise that fails is forgotten. */
  load<Loaded>(this: Recent<Promise<Loaded>>, key: unknown, make: () => Promise<Loaded>): Promise<Loaded> {
    return this.get(key, () =>
      make().catch((error) => {
        this.delete(key);
        throw error;
      }),
    );
  }

  delete(key: unknown): void {
    this.values.delete(JSON.stringify(key));
  }
}
