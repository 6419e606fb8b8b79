import { addDays, businessDate, fromWallClock } from '../dates'

interface Schedule {
  time: string
  weekdays: readonly number[]
}

export function isTimeOfDay(time: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(time)
}

/** The times that a schedule names, from eight days before an instant to eight days after, earliest first. */
function timesAround({ time, weekdays }: Schedule, instant: number, timeZone: string): number[] {
  const today = businessDate(instant, timeZone)
  return Array.from({ length: 17 }, (_, place) => new Date(`${addDays(today, place - 8)}T${time}:00Z`))
    .filter((wall) => weekdays.includes(wall.getUTCDay()))
    .map((wall) => fromWallClock(wall, timeZone))
}

export function nextTime(schedule: Schedule, after: number, timeZone: string): number | null {
  return timesAround(schedule, after, timeZone).find((time) => time > after) ?? null
}

export function lastTime(schedule: Schedule, through: number, timeZone: string): number | null {
  return timesAround(schedule, through, timeZone).findLast((time) => time <= through) ?? null
}
