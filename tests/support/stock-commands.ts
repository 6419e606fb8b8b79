import { sql } from 'kysely'
import { expect } from 'vitest'

export const commandNames = (byFeature) =>
  Object.entries(byFeature).flatMap(([feature, names]) =>
    names.split(' ').map((name) => `${feature}.${name}`),
  )

/** Every command that can write to the stock, lot or cost ledger. The ledgers' property test sees each of them do so. */
export const STOCK_COMMANDS = commandNames({
  automations: 'runDue retry',
  bookings: 'recordNews',
  catalog: 'createProduct updateProduct',
  channels: 'recordOrders',
  counter: 'sell',
  fulfilment: 'recordNews',
  goods: 'save move',
  importLog: 'write undoStep',
  imports: 'recordOrders recordProducts recordPurchases',
  lots: 'assign release',
  orders: 'create update merge split changeStatus receivePieces bulk',
  outgoing: 'takeBack sellConsigned',
  packing: 'complete settleCount',
  production: 'output addCost removeCost',
  purchases: 'receive sendBack setBill',
  reconciliation: 'recordStatement matchLine checkAgain withdraw',
  returns: 'create exchange grade receive receiveParcel restockRepaired',
  shipments: 'recordState writeOff withdrawClaim',
  stock: 'adjust setCost',
  stocktaking: 'approve',
  storefronts: 'takeOrder',
  transfers: 'receive findAtSource',
})

/** The commands that wrote to those ledgers in a shop, known by the time that they share with their entries. */
export async function commandsThatMovedStock(db) {
  const { rows } = await sql`
    select min(name) as name from command_log
    where at in (select at from stock_movements union select at from lot_movements union select at from cost_entries)
    group by at having count(*) = 1`.execute(db)
  return [...new Set(rows.map(({ name }) => name))]
}

/** Every test's shop is asked this, so that a new stock command cannot stay out of the property test. */
export async function expectOnlyStockCommandsMovedStock(db) {
  const unlisted = (await commandsThatMovedStock(db)).filter((name) => !STOCK_COMMANDS.includes(name))
  expect(unlisted, 'these move stock: list them in STOCK_COMMANDS, and give them a random step').toEqual([])
}
