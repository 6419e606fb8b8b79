import { DAY_MS, wallClock } from '../../dates'

/** A shop's calendar, quick enough to ask once for each of 100,000 records. NaN stands for no date. */
export class Calendar {
  /** By UTC day. Null for a day on which the clocks change. */
  private readonly offsets = new Map<number, number | null>()

  constructor(private readonly timezone: string) {}

  /** The milliseconds whose UTC fields are what the shop's clock showed. */
  wall(instant: number): number {
    if (Number.isNaN(new Date(instant).getTime())) return Number.NaN
    const day = Math.floor(instant / DAY_MS)
    if (!this.offsets.has(day)) {
      const [atStart, atEnd] = [this.offsetAt(day * DAY_MS), this.offsetAt((day + 1) * DAY_MS)]
      this.offsets.set(day, atStart === atEnd ? atStart : null)
    }
    return instant + (this.offsets.get(day) ?? this.offsetAt(instant))
  }

  instant(wall: number): number {
    const guess = wall - (this.wall(wall) - wall)
    return wall - (this.wall(guess) - guess)
  }

  dayNumber(instant: number): number {
    return Math.floor(this.wall(instant) / DAY_MS)
  }

  startOfDay(instant: number): number {
    return this.instant(this.dayNumber(instant) * DAY_MS)
  }

  addDays(instant: number, days: number): number {
    return this.instant(this.wall(instant) + Math.trunc(days) * DAY_MS)
  }

  /** The 31st becomes the last day of a shorter month. */
  addMonths(instant: number, months: number): number {
    const date = new Date(this.wall(instant))
    const day = date.getUTCDate()
    date.setUTCMonth(date.getUTCMonth() + Math.trunc(months), day)
    if (date.getUTCDate() !== day) date.setUTCDate(0)
    return this.instant(date.getTime())
  }

  private offsetAt(instant: number): number {
    return wallClock(instant, this.timezone).getTime() - instant
  }
}
