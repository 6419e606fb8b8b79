import type { Content, Printout } from '@core/templates/printouts'
import { TemplateProblem } from '@core/templates/problem'
import { composer } from './compose'
import { fieldsOf } from './fields'
import type { Paper } from './paper'
import type { Setting } from './press'
import { TEMPLATE_SOURCES } from './sources'

/** What a shop's template may take for one document, and more for each of its lines. */
const ALLOWANCE = { composeMs: 1000, layoutMs: 8000, lengthMm: 2000 }
const ALLOWANCE_PER_LINE = { composeMs: 2, layoutMs: 10, lengthMm: 100 }

export interface Drawing {
  compose(content: Content): string
  setting: Setting
}

function linesIn(content: Content): number {
  if ('order' in content) return content.order.items.length
  if ('bill' in content) return content.bill.items.length
  if ('picking' in content) return content.picking.lines.length + content.picking.order_count
  if ('goods' in content) return content.goods.lines.length
  return 'handover' in content ? content.handover.parcels.length : 0
}

/** With the shop's template, if it has one, and within limits. */
export function drawingOf(printout: Printout, paper: Paper, isStrict = false): Drawing {
  const { template, shop, design, contents } = printout
  const lines = Math.max(0, ...contents.map(linesIn))
  const limit = (name: keyof typeof ALLOWANCE): number | undefined =>
    design.source === null ? undefined : ALLOWANCE[name] + lines * ALLOWANCE_PER_LINE[name]
  const rules = { isStrict, timeLimitMs: limit('composeMs') }
  const compose = composer(design.source ?? TEMPLATE_SOURCES[template], shop, paper, rules)
  return {
    compose: (content) => compose(fieldsOf(printout, content)),
    setting: {
      logo: design.options.show_logo ? design.logo : null,
      longestMm: limit('lengthMm'),
      patienceMs: limit('layoutMs'),
    },
  }
}

/** A shop's template can still fail on an unusual order. The parcel must not wait for that, so ours steps in. */
export async function withOwnTemplateOrOurs<Result>(
  printout: Printout,
  paper: Paper,
  draw: (drawing: Drawing) => Promise<Result>,
  onProblem: (problem: TemplateProblem) => void = console.error,
): Promise<Result> {
  try {
    return await draw(drawingOf(printout, paper))
  } catch (error) {
    if (printout.design.source === null || !(error instanceof TemplateProblem)) throw error
    onProblem(error)
    return draw(drawingOf({ ...printout, design: { ...printout.design, source: null } }, paper))
  }
}
