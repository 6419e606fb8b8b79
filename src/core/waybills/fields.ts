import { MAX_PICTURE_LENGTH, PICTURE } from '@shared/waybills/picture'
import { z } from 'zod'

/** A PNG's signature and header in base64, for 1600 × 2400 dots of 1-bit grey. */
const PICTURE_HEADER = 'iVBORw0KGgoAAAANSUhEUgAABkAAAAlgAQAA'

const Dot = z.int().min(0).max(PICTURE.height)
const Span = z.tuple([Dot, Dot]).refine(([start, end]) => start < end)

export const BarsList = z
  .array(
    z.strictObject({
      is_vertical: z.boolean(),
      along: Span,
      room: Span,
      across: Span,
      modules: z.string().regex(/^[1-4]{19,600}$/),
    }),
  )
  .max(20)

export const Picture = z.strictObject({
  png: z.base64().max(MAX_PICTURE_LENGTH).startsWith(PICTURE_HEADER),
  bars: BarsList.default([]),
})
