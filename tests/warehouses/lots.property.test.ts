import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt, stockShop, workday } from '../support/random-commands'
import { attemptLotStep, lotStep } from '../support/random-lots'
import { DIALECTS, openTestShop } from '../support/shop'

test.each(DIALECTS)(
  'on %s, lots stay within stock, and no more of one comes back than left',
  async (dialect) => {
    const accepted = new Set()
    const property = fc.asyncProperty(
      workday,
      fc.array(lotStep, { minLength: 20, maxLength: 20 }),
      async (steps, lotSteps) => {
        const shop = await openTestShop(dialect)
        const variations = await stockShop(shop)
        for (const [index, step] of steps.entries()) {
          const lotWork = lotSteps[index / 2]
          if (lotWork && (await attemptLotStep(shop, variations, lotWork))) accepted.add(lotWork.lotWork)
          await attempt(shop, variations, step)
          if (index % 10 === 0) expect(await shop.problems()).toEqual([])
        }
        expect(await shop.problems()).toEqual([])
        const overReturned = await shop.db
          .selectFrom('lot_movements')
          .innerJoin('order_items', 'order_items.id', 'lot_movements.trail_id')
          .select('trail_id')
          .groupBy(['trail_id', 'lot_id'])
          .having(({ fn }) => fn.sum('on_hand_milli'), '>', 0)
          .execute()
        expect(overReturned).toEqual([])
        await shop.close()
      },
    )
    await fc.assert(property, { seed: 2026, numRuns: dialect === 'sqlite' ? 6 : 2 })
    expect([...accepted].sort()).toEqual(['arrive', 'assign', 'release', 'take'])
  },
)
