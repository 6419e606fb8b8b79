type Work = (at: number) => Promise<unknown>

/** Work that is planned in any order and done in the order of its times. */
export class Agenda {
  private waiting: { at: number; work: Work }[] = []

  add(at: number, work: Work): void {
    this.waiting.push({ at, work })
  }

  /** Does what is due before `end`. Work for the same instant keeps the order in which it was added. */
  async runUntil(end: number): Promise<void> {
    const due = this.waiting.filter(({ at }) => at < end).sort((a, b) => a.at - b.at)
    this.waiting = this.waiting.filter(({ at }) => at >= end)
    for (const { at, work } of due) await work(at)
  }
}
