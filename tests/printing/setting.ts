import { openTestShop } from '../support/shop'

export async function shopWithOrders(count, dialect = 'sqlite', options = {}) {
  const shop = await openTestShop(dialect, options)
  const shirt = await shop.product('AO-1', { stock: 100 })
  const order_ids = []
  while (order_ids.length < count) order_ids.push(await shop.order([[shirt, 1]]))
  return { shop, order_ids }
}

/** Each job's state and problem, oldest first. */
export async function jobStates(shop) {
  const jobs = await shop.call('printing.recentJobs')
  return jobs.reverse().map((job) => [job.state, job.problem].filter(Boolean).join(' '))
}

/** The widths of the bars and spaces of the lowest barcode on a page, and of the white at its sides. */
export function lowestBarcodeRuns(page) {
  const runsAt = (y) => {
    const runs = [1]
    for (let x = 1; x < page.width; x++) {
      if (page.isBlack(x, y) === page.isBlack(x - 1, y)) runs[runs.length - 1]++
      else runs.push(1)
    }
    return runs
  }
  for (let y = page.height - 1; y > 20; y--) {
    const runs = runsAt(y)
    if (runs.length < 50 || runs.join() !== runsAt(y - 20).join()) continue
    // A label's frame adds a margin and a line at each side.
    const inner = runs[2] > runs[0] ? runs.slice(2, -2) : runs
    return { quiet: Math.min(inner[0], inner.at(-1)), runs: inner.slice(1, -1) }
  }
  throw new Error('The page has no barcode')
}
