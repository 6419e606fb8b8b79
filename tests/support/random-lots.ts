import { Refusal } from '@shared/failure'
import * as fc from 'fast-check'

const EXPIRY = { OLD: '2026-01-31', SOON: '2026-03-20', LATE: '2027-01-01', OPEN: undefined }

export const lotStep = fc.record({
  lotWork: fc.constantFrom('arrive', 'arrive', 'take', 'assign', 'release'),
  variation: fc.nat(2),
  lot: fc.constantFrom(...Object.keys(EXPIRY)),
  quantity: fc.constantFrom(1, 2, 0.5, 3.333),
})

async function toLotCommand(shop, variation_id, { lotWork, lot, quantity }) {
  const named = { variation_id, lot, expires_on: EXPIRY[lot] }
  if (lotWork === 'assign') return ['lots.assign', { ...named, quantity }]
  if (lotWork === 'release') {
    const [held] = (await shop.call('lots.ofVariation', { variation_id })).lots
    return held && ['lots.release', { lot_id: held.id, warehouse_id: held.warehouse_id, quantity }]
  }
  return ['stock.adjust', { lines: [{ ...named, quantity: lotWork === 'take' ? -quantity : quantity }] }]
}

/** Says whether the step was accepted. */
export async function attemptLotStep(shop, variations, step) {
  const command = await toLotCommand(shop, variations[step.variation], step)
  try {
    return Boolean(command && (await shop.call(...command)))
  } catch (error) {
    if (error instanceof Refusal) return false
    throw error
  }
}
