import { createContext, Script } from 'node:vm'
import type { Shop } from '@core/shop/tables'
import { createLiquid, toProblem } from '@core/templates/liquid'
import { TemplateProblem } from '@core/templates/problem'
import type { Fields } from './fields'
import { filtersFor } from './filters'
import { layoutOf, type Paper } from './paper'

const MAX_HTML_LENGTH = 5_000_000

export interface ComposeRules {
  /** Makes a mistyped field an error. */
  isStrict?: boolean
  /** For each document of a template that the shop wrote. */
  timeLimitMs?: number
}

const watched = createContext()
const callWork = new Script('work()')

/** Liquid runs in the main process and cannot be interrupted from outside, so V8's watchdog stops it. */
function within(timeout: number | undefined, work: () => string): string {
  if (timeout === undefined) return work()
  watched.work = work
  try {
    return callWork.runInContext(watched, { timeout })
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
    throw isLate ? new TemplateProblem('tooSlow') : error
  } finally {
    watched.work = undefined
  }
}

function explained<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw toProblem(error)
  }
}

/** Turns a Liquid template into a function from one document's fields to its HTML. Both throw `TemplateProblem`. */
export function composer(
  source: string,
  shop: Shop,
  paper: Paper,
  rules: ComposeRules = {},
): (fields: Fields) => string {
  const { widthMm, heightMm, dotsPerMm } = layoutOf(paper)
  const liquid = createLiquid(filtersFor(shop, dotsPerMm), rules.isStrict)
  const parsed = explained(() => liquid.parse(source))
  const paperFields = { width_mm: widthMm, height_mm: heightMm, width_dots: paper.widthDots }
  return (fields) =>
    explained(() => {
      const html = within(rules.timeLimitMs, () =>
        liquid.renderSync(parsed, { ...fields, paper: paperFields }),
      )
      if (html.length > MAX_HTML_LENGTH) throw new TemplateProblem('tooLarge')
      return html
    })
}
