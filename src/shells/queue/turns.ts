/** A readers-writer lock: work starts in order of arrival, either `together` with other work or `alone`. */
export class Turns {
  private readonly open = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  get isIdle(): boolean {
    return this.open.size === 0;
  }

  together(work: () => Promise<void>): Promise<void> {
    return this.track(this.lastAlone.then(work));
  }

  alone(work: () => Promise<void>): Promise<void> {
    const done = this.track(Promise.allSettled(this.open).then(work));
    this.lastAlone = done.catch(() => {});
    return done;
  }

  private track(done: Promise<void>): Promise<void> {
    this.open.add(done);
    return done.finally(() => this.open.delete(done));
  }
}
