import { nextTask } from "../yielding.ts";

/** Runs jobs one at a time. Those that the user is waiting for go before those of a corpus run. */
export class JobQueue {
  private readonly urgent: (() => Promise<void>)[] = [];
  private readonly background: (() => Promise<void>)[] = [];
  private isRunning = false;

  now<T>(job: () => Promise<T>): Promise<T> {
    return this.add(this.urgent, job);
  }

  later<T>(job: () => Promise<T>): Promise<T> {
    return this.add(this.background, job);
  }

  /** A long job awaits this between its steps, so that the user does not wait for its end. */
  async letUrgentPass(): Promise<void> {
    await nextTask();
    for (let job = this.urgent.shift(); job; job = this.urgent.shift()) await job();
  }

  private add<T>(queue: typeof this.urgent, job: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const attempt = async () => job();
      queue.push(() => attempt().then(resolve, reject));
      if (!this.isRunning) this.run();
    });
  }

  private async run(): Promise<void> {
    const next = () => this.urgent.shift() ?? this.background.shift();
    this.isRunning = true;
    for (let job = next(); job; job = next()) {
      await job();
      // Lets in the calls that came meanwhile, since one of them may be urgent.
      await nextTask();
    }
    this.isRunning = false;
  }
}
