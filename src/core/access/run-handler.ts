import { hidesPhones } from '@shared/departments'
import { Refusal } from '@shared/failure'
import { maskPhones } from '@shared/phone-masking'
import type { Session } from '../engine/session'
import type { Db } from '../tables'
import { admitLimited, type Called } from './admit-limited'
import { actorFor, isAmong, isLimited } from './areas'
import { restorePhones } from './restore-phones'
import { visibleRows } from './visible-rows'

/** These give back only what was typed or pasted at this computer, to go on with. */
const GIVES_BACK_TYPED = ['geo.parseChat', 'geo.describe', 'geo.compose', 'counter.carts']
/** A marketplace's file comes with masks of its own. */
const TAKES_FILES = [
  'imports',
  'importLog',
  'openingBalances',
  'bank.recordStatement',
  'payouts.recordPayout',
]

interface Handled<Input, Context> extends Called {
  run(db: Db, input: Input, context: Context): Promise<unknown>
}

/** A command changes the shop as it really is. Other jobs keep sums for everyone, or read through queries. */
function readsAsUser({ name, type }: Called): boolean {
  return type === 'query' || (type === 'job' && isAmong(name, ['exports', 'geo']) && name !== 'exports.list')
}

/**
 * Runs a command, a query or a job within the limits of its user's warehouses and department: it refuses what
 * reaches past them, hides rows from reading, and masks phones on the way out and restores them on the way in.
 */
export async function runHandler<Input, Context extends Session>(
  db: Db,
  entry: Handled<Input, Context>,
  input: Input,
  context: Context,
): Promise<unknown> {
  if (!isLimited(context.actor)) return entry.run(db, input, context)
  const { name } = entry
  const { shop } = context
  const actor = actorFor(name, input, context.actor)
  await admitLimited(db, actor, entry, input)
  const run = (given: Input): Promise<unknown> =>
    entry.run(readsAsUser(entry) ? visibleRows(db, actor, name) : db, given, { ...context, actor })
  if (!hidesPhones(actor) || isAmong(name, GIVES_BACK_TYPED)) return run(input)
  try {
    const isStrict = entry.type === 'command'
    const given = isAmong(name, TAKES_FILES) ? input : await restorePhones(db, shop, input, isStrict)
    return maskPhones(await run(given), shop)
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(maskPhones(error.failure, shop)) : error
  }
}
