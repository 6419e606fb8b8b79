import type { Arrival, ArrivalLine } from '@core/returns/arrival'
import { sum } from '@shared/arithmetic'
import type { Grade, GradeCounts } from '@shared/grades'
import { fromMilli, toMilli } from '@shared/quantity'

/** One piece, or what is left of a line that is not whole. */
export interface Mark {
  item_id: string
  grade: Grade
  milli: number
  isScanned: boolean
}

export function ungradedOf(line: ArrivalLine, marks: readonly Mark[]): number {
  return toMilli(line.expected) - sum(marks, (mark) => (mark.item_id === line.item_id ? mark.milli : 0))
}

export function isGraded(arrival: Arrival, marks: readonly Mark[]): boolean {
  return arrival.lines.every((line) => ungradedOf(line, marks) === 0)
}

export function countGrades(marks: readonly Mark[]): GradeCounts {
  const total = (grade: Grade): number =>
    fromMilli(sum(marks, (mark) => (mark.grade === grade ? mark.milli : 0)))
  return {
    good: total('good'),
    damaged: total('damaged'),
    swapped: total('swapped'),
    missing: total('missing'),
  }
}

export function withScanned(marks: readonly Mark[], line: ArrivalLine, pieces: number): Mark[] {
  const milli = Math.min(toMilli(pieces), ungradedOf(line, marks))
  return [...marks, { item_id: line.item_id, grade: 'good', milli, isScanned: true }]
}

/**
 * A key grades one piece of a line. Damaged and swapped mean the piece just scanned, which is still in the hand;
 * otherwise it is one not yet graded, or, when there is none, the last that had another grade.
 */
export function withGrade(marks: readonly Mark[], line: ArrivalLine, grade: Grade): Mark[] {
  const { item_id } = line
  const last = marks.at(-1)
  const isInHand = last?.isScanned && last.item_id === item_id && (grade === 'damaged' || grade === 'swapped')
  const ungraded = ungradedOf(line, marks)
  if (!isInHand && ungraded > 0)
    return [...marks, { item_id, grade, milli: Math.min(toMilli(1), ungraded), isScanned: false }]
  const others = marks.filter((mark) => mark.item_id === item_id && mark.grade !== grade)
  const regraded = others.findLast((mark) => mark.grade === 'good') ?? others.at(-1)
  if (!regraded) return [...marks]
  const milli = Math.min(toMilli(1), regraded.milli)
  const rest = marks.map((mark) => (mark === regraded ? { ...mark, milli: mark.milli - milli } : mark))
  return [...rest.filter((mark) => mark.milli > 0), { item_id, grade, milli, isScanned: false }]
}
