import { runCommand } from '@core/engine/run-command'
import { runQuery } from '@core/engine/run-query'
import { findActor } from '@core/staff/store'
import { shopEntries } from '@main/host/registry'
import { runJob } from '@main/host/run-job'
import { desktopCalls } from '@main/ipc/registry'
import { missingPermission, PERMISSIONS } from '@shared/permissions'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { employ } from './employ'
import { MONEY_AREAS, SIGN_IN } from './inputs'
import { COST, openTellTaleShop, PHONE } from './tell-tale-shop'
import { inputMaker, leavesOf, outcomeOf, realCalls, realCommands } from './walk'

// Outside the app, loading that package would try to download Electron.
vi.mock('electron', () => ({}))

const readers = shopEntries.filter(
  ({ type, name }) => (type === 'query' || type === 'job') && !name.startsWith('credentials.'),
)
const guarded = [...shopEntries, ...desktopCalls].filter(({ name }) => !SIGN_IN.test(name))

let shop: Awaited<ReturnType<typeof openTellTaleShop>>
let calls: Awaited<ReturnType<typeof realCalls>>

beforeAll(async () => {
  shop = await openTellTaleShop()
  const forStaff = ({ needs }) => needs !== 'admin'
  const commands = guarded.filter(({ type, name }) => type === 'command' && !name.startsWith('staff.'))
  calls = [
    ...(await realCalls(shop, readers.filter(forStaff))),
    ...(await realCommands(shop, commands.filter(forStaff))),
  ]
})
afterAll(() => shop.close())

async function idOfNew(name, fields, limits = undefined) {
  return (await employ(shop, name, fields, limits)).id
}

/** Where a user, or with none the owner, is shown something that `isSecret`; and what broke on the way. */
async function sightings(isSecret, user_id = undefined, among = calls) {
  const found = new Set()
  for (const { name, input, shown } of among) {
    const outcome = user_id ? await outcomeOf(shop, name, input, user_id) : { shown }
    const where = [name, input.list, input.book, input.template].filter(Boolean).join(' ')
    if (outcome.fault) found.add(`${where} broke: ${outcome.fault}`)
    for (const [path, value] of leavesOf(outcome)) if (isSecret(value, input)) found.add(`${where}: ${path}`)
  }
  return [...found]
}

test('every query and job is called with an input that it answers', () => {
  const called = new Set(calls.map(({ name }) => name))
  const lacking = readers.filter(({ name, needs }) => needs !== 'admin' && !called.has(name))
  expect(
    lacking.map(({ name }) => name),
    'give these an input in tests/rights/inputs.ts',
  ).toEqual([])
})

/** An entry's own need is asked before its handler sees the input, so any input shows it. */
function refusedAtTheDoor(entry, actor) {
  const open = { ...entry, input: z.any(), founds: undefined }
  const request = { id: 'any', user_id: actor.id, at: 0, input: {} }
  if (entry.type === 'command') return runCommand(shop.db, open, request)
  if (entry.type === 'query') return runQuery(shop.db, open, request)
  if (entry.type === 'job') return runJob(open, request, shop)
  return Promise.reject({ failure: { permission: missingPermission(actor, entry.needs) } })
}

test('a user without rights can call nothing but sign-in, and is told which permission is missing', async () => {
  const actor = await findActor(shop.db, await idOfNew('Nobody', {}))
  const inputsOf = inputMaker(shop)
  const asNobody = {
    call: (name, input) => shop.call(name, input, actor.id),
    rehearse: (name, input) => shop.rehearse(name, input, actor.id),
  }
  const open = []
  for (const entry of guarded) {
    const { name } = entry
    if (entry.needs !== 'member') {
      const outcome = await refusedAtTheDoor(entry, actor).catch((error) => error)
      if (!outcome?.failure?.permission) open.push(name)
      continue
    }
    // It leaves the asking to its handler, which must refuse each real input.
    const answered = calls.filter((call) => call.name === name).map(({ input }) => input)
    const caller = entry.type
      ? asNobody
      : { call: (_name, input) => entry.run(entry.input.parse(input), asNobody) }
    const outcomes = []
    for (const input of answered.length > 0 ? answered : inputsOf(entry)) {
      outcomes.push(await outcomeOf(caller, name, input))
    }
    const namesOne = outcomes.some(({ failure }) => failure?.permission)
    if (!namesOne || outcomes.some(({ failure }) => !failure)) open.push(name)
  }
  expect(open, "give these a permission, or at least the need 'staff'").toEqual([])
  const task = await outcomeOf(asNobody, 'sharing.stations', {})
  expect(task.failure).toMatchObject({ permission: 'admin', user_has_permission: false })
})

function isCost(value) {
  const isTime = Math.abs(value - Date.now()) < 400 * 86_400_000
  if (typeof value === 'number') return Math.abs(value) >= 2e9 && !isTime
  return (
    typeof value === 'string' && (value.includes(String(COST).slice(0, -1)) || /\d([.,]\d{3}){3}/.test(value))
  )
}

test('no cost, and no sum of costs, reaches one who has every other permission', async () => {
  const permissions = PERMISSIONS.filter(
    (key) => key !== 'view_imported_price' && key !== 'view_report_profit',
  )
  expect((await sightings(isCost)).length).toBeGreaterThan(50)
  expect(await sightings(isCost, await idOfNew('No costs', { permissions }))).toEqual([])
})

/** The input with a search in it, if its entry has one. */
function searching({ name, input }, search) {
  const { input: schema } = shopEntries.find((entry) => entry.name === name)
  const placed = [{ search }, { filter: { ...input.filter, search } }, { listing: { search } }]
  return placed.map((part) => ({ ...input, ...part })).find((asked) => schema.safeParse(asked).success)
}

test('no phone reaches a department that hides them, and no search gives one away', async () => {
  const phones = shop.all(`select phone from customers union select phone from suppliers
    union select bill_phone_number from orders`)
  const anyPhone = new RegExp(
    phones
      .filter((phone) => /^\d{9,}$/.test(phone))
      .map((phone) => phone.slice(1))
      .join('|'),
  )
  const isPhone = (value) => anyPhone.test(String(value).replace(/[ .-]/g, ''))
  const user_id = await idOfNew(
    'No phones',
    { permissions: [...PERMISSIONS] },
    { is_hide_phone_number: true },
  )
  expect((await sightings(isPhone)).length).toBeGreaterThan(50)
  expect(await sightings(isPhone, user_id)).toEqual([])

  async function findsByPhone(user) {
    const finding = new Set()
    for (const call of calls.filter((one) => !one.name.startsWith('exports.') && searching(one, ''))) {
      const answer = async (search) =>
        JSON.stringify(await outcomeOf(shop, call.name, searching(call, search), user))
      const nothing = await answer('0999999990')
      for (const part of [PHONE, PHONE.slice(0, 6), PHONE.slice(4), `+84${PHONE.slice(1)}`]) {
        if ((await answer(part)) !== nothing) finding.add(call.name)
      }
    }
    return [...finding]
  }
  expect(await findsByPhone(undefined)).toEqual(
    expect.arrayContaining(['orders.page', 'customers.page', 'returns.page', 'suppliers.page', 'bank.lines']),
  )
  expect(await findsByPhone(user_id)).toEqual([])
})

test('no order of a closed-off warehouse, and no supplier of another department, is shown', async () => {
  const { warehouse_id } = shop.order
  const [supplier_id] = shop.all('select id from suppliers where id <> ?', shop.supplier_id)
  const limits = { supplier_ids: [supplier_id], partners: [1], tags: ['5'] }
  const user_id = await idOfNew(
    'Branch',
    { permissions: [...PERMISSIONS], warehouses: { [warehouse_id]: [] } },
    limits,
  )
  const hidden = new Set(
    ['id', 'display_id'].flatMap((key) =>
      shop.all(`select ${key} from orders where warehouse_id = ?`, warehouse_id),
    ),
  )
  const isHidden = (value, input) =>
    (hidden.has(value) && !JSON.stringify(input).includes(value)) || value === 'Xưởng Lạ'
  const outsideMoney = calls.filter(
    ({ name, input }) => !MONEY_AREAS.test(input.list ?? input.template ?? name),
  )
  expect((await sightings(isHidden)).length).toBeGreaterThan(30)
  expect(await sightings(isHidden, user_id, outsideMoney)).toEqual([])
  const ofMoney = calls.filter((call) => !outsideMoney.includes(call))
  expect(await sightings((value) => value === 'Xưởng Lạ', user_id, ofMoney)).toEqual([])
})

test('a report counts only the warehouses whose reports one may see, and the stock file needs its own key', async () => {
  const { warehouse_id } = shop.order
  const warehouses = { [warehouse_id]: ['xem_don_hang', 'xem_so_lieu'] }
  const user_id = await idOfNew('No figures', { permissions: [...PERMISSIONS], warehouses })
  const byWarehouse = { group_by: 'Order.warehouse_id', measures: ['price'] }
  const keysFor = async (user) =>
    (await shop.call('reports.run', byWarehouse, user)).rows.map(({ key }) => key)
  const all = await keysFor(undefined)
  expect(all).toContain(warehouse_id)
  expect(await keysFor(user_id)).toEqual(all.filter((key) => key !== warehouse_id))
  const missing = async (name, input) => (await outcomeOf(shop, name, input, user_id)).failure?.permission
  expect(await missing('statistics.finance', {})).toBe('xem_bao_cao')
  expect(await missing('exports.products', { file: `${shop.folder}/out.xlsx` })).toBe('xuat_excel_ton_kho')
})
