import { addDays } from '@shared/dates'
import { GROUPINGS } from '@shared/reports/groupings'
import { MEASURE_NAMES } from '@shared/reports/measures'
import { expect, test } from 'vitest'
import { openHostedShop } from './hosted-shop'
import { readRows, total } from './naive/entries'
import { figuresOf, SIDES } from './naive/figures'
import { Dice, furnish } from './naive/furnish'
import { UNSHARED } from './naive/groups'
import { randomQuestion } from './naive/questions'
import { naiveReports } from './naive/report'
import { Trade } from './naive/trade'

const NOTHING = figuresOf([])
/** The second lives through a change of the clocks, and both through a new year. */
const SHOPS = [
  { seed: 1, timezone: 'Asia/Ho_Chi_Minh', opens: '2025-12-10T00:00Z', days: 18 },
  { seed: 2, timezone: 'America/New_York', opens: '2025-10-20T00:00Z', days: 45 },
]
const QUESTIONS = 18
const SHIFT_DAYS = 17
const PERIOD_LENGTHS = { 'Time.day': 10, 'Time.month': 7, 'Time.year': 4 }
/** Groupings whose groups change while the orders stay as they are. */
const CHANGEABLE = [
  ['Variation.tag', 'Customer.new'],
  ['Variation.category', 'Customer.level_id'],
  ['Variation.supplier', 'User.department_id'],
  ['Variation.brand_id', 'Order.tag'],
]
const ADDITIVE = ['revenue', 'profit', 'shipping_fee', 'capital', 'cod', 'order_count', 'product_count']

const keyOf = ({ key, then_key }) => (then_key === undefined ? key : `${key} & ${then_key}`)

function differences(name, given, expected, measures) {
  return SIDES.flatMap((side) =>
    measures
      .filter((measure) => given[side][measure] !== expected[side][measure])
      .map(
        (measure) => `${name} ${side}.${measure}: ${given[side][measure]}, not ${expected[side][measure]}`,
      ),
  )
}

/** A row that one of the two leaves out must hold nothing in the other. */
function mismatches(given, expected, measures) {
  const rows = new Map(given.rows.map((row) => [keyOf(row), row]))
  return [
    ...(rows.size < given.rows.length ? ['A row stands twice'] : []),
    ...differences('total', given.totals, expected.totals, measures),
    ...[...new Set([...rows.keys(), ...expected.rows.keys()])].flatMap((key) =>
      differences(key, rows.get(key) ?? NOTHING, expected.rows.get(key) ?? NOTHING, measures),
    ),
  ]
}

async function expectNaive(shop, naive, request) {
  const given = await shop.call('reports.run', { ...request, limit: 1000 })
  const wrong = mismatches(given, naive(request), request.measures)
  expect.soft(wrong.slice(0, 6), JSON.stringify({ ...request, measures: undefined })).toEqual([])
  return given
}

async function expectSortedPage(shop, naive, request, whole, random, by = random.pick(request.measures)) {
  const sort = { by, side: random.pick(SIDES), descending: random.chance(0.5) }
  const offset = random.between(0, 3)
  const page = await shop.call('reports.run', { ...request, sort, offset, limit: 4 })
  const { rows } = naive(request)
  const figure = (row) => (rows.get(keyOf(row)) ?? NOTHING)[sort.side][sort.by]
  const sorted = whole.rows.map(figure).sort((a, b) => (sort.descending ? b - a : a - b))
  const asked = JSON.stringify({ ...request, sort })
  expect.soft(page.rows.map(figure), asked).toEqual(sorted.slice(offset, offset + 4))
  expect.soft([page.totals, page.group_count], asked).toEqual([whole.totals, whole.rows.length])
}

async function expectOrdersBehind(shop, naive, { group_by, then_by, measures: _all, ...scope }, row, random) {
  const [measure, side] = [random.pick(ADDITIVE), random.pick(SIDES)]
  const filters = { ...scope.filters, [group_by]: [row.key], ...(then_by && { [then_by]: [row.then_key] }) }
  const request = { ...scope, filters, measure, side, offset: 0, limit: 500 }
  const behind = await shop.call('reports.orders', request)
  const figures = naive({ group_by, then_by, ...scope }).rows.get(keyOf(row))[side]
  // No order is behind the ad spend in a profit.
  const expected = figures[measure] + (measure === 'profit' ? figures.ads_amount : 0)
  expect
    .soft(
      total(behind.rows, ({ value }) => value),
      JSON.stringify(request),
    )
    .toBeCloseTo(expected, 3)
}

/** The other period is as long, and ends some days before. */
async function expectCompared(shop, naive, request, lastDay) {
  const period = (end) => ({ from: addDays(lastDay, end - 13), to: addDays(lastDay, end) })
  const [now, before] = [period(0), period(-SHIFT_DAYS)]
  const given = await expectNaive(shop, naive, { ...request, ...now, compare: before })
  const earlier = { rows: given.rows.flatMap((row) => row.previous ?? []), totals: given.totals.previous }
  const asked = JSON.stringify({ ...request, ...now, measures: undefined })
  expect
    .soft(mismatches(earlier, naive({ ...request, ...before }), request.measures).slice(0, 6), asked)
    .toEqual([])
  const paired = (grouping, key) => {
    if (key === UNSHARED || !PERIOD_LENGTHS[grouping]) return key
    if (grouping === 'Time.day') return addDays(key, -SHIFT_DAYS)
    const [first, otherFirst] = [now, before].map(({ from }) => from.slice(0, PERIOD_LENGTHS[grouping]))
    return key === first ? otherFirst : expect.not.stringMatching(`^${otherFirst}$`)
  }
  for (const { key, then_key, previous } of given.rows.filter((row) => row.previous))
    expect
      .soft([previous.key, previous.then_key], asked)
      .toEqual([paired(request.group_by, key), paired(request.then_by, then_key)])
}

test.each(SHOPS)(
  'reports equal a naive calculation in $timezone',
  async ({ seed, timezone, opens, days }) => {
    const random = new Dice(seed)
    const clock = { now: Date.parse(opens) }
    const shop = await openHostedShop({ timezone })
    const call = (name, input = {}, user_id = undefined) =>
      shop.call(name, input, { at: ++clock.now, user_id })
    const ids = await furnish(call, random)
    const trade = new Trade(call, random, ids, clock)
    await trade.live(days)
    await trade.rearrange()
    // From here on the figures are kept up to date, rather than worked out afresh.
    const halfway = naiveReports(readRows(shop.folder))
    for (const [group_by, then_by] of CHANGEABLE)
      await expectNaive(shop, halfway, { group_by, then_by, measures: ADDITIVE })
    await trade.live(days)
    await trade.rearrange()

    const rows = readRows(shop.folder)
    const naive = naiveReports(rows)
    const { success } = naive({ group_by: 'Time.year', from: addDays(opens.slice(0, 10), 3) }).totals
    expect
      .soft(
        MEASURE_NAMES.filter((measure) => !success[measure]),
        'measures that are never tried',
      )
      .toEqual([])
    expect.soft(new Set(rows.orders.map((order) => order.status)).size).toBe(19)
    for (const group_by of GROUPINGS) {
      const given = await expectNaive(shop, naive, { group_by, measures: MEASURE_NAMES })
      expect.soft(given.rows.length, group_by).toBeGreaterThan(1)
    }

    for (const success_rate of [{ max: 49 }, { min: 50, max: 66 }, { min: 100 }])
      await expectNaive(shop, naive, {
        group_by: 'Customer.id',
        measures: ADDITIVE,
        criteria: { success_rate },
      })

    // Lines that are their customer's only one of a product are ranked and counted apart from the rest.
    for (const [group_by, then_by] of [
      ['Customer.id', 'Variation.product_id'],
      ['Variation.id', 'Order.id'],
      ['Variation.product_id'],
    ]) {
      const measures = ['revenue', 'customer_count', 'order_count', 'profit_rate']
      for (const basis of ['created', 'delivered']) {
        const request = { group_by, then_by, measures, basis }
        const given = await expectNaive(shop, naive, request)
        for (const by of measures) await expectSortedPage(shop, naive, request, given, random, by)
      }
    }

    // What a pie's last slice opens, and what the row of ad spend does.
    for (const grouping of ['Variation.product_id', 'Variation.category', 'Order.source', 'User.id']) {
      const keys = [...naive({ group_by: grouping }).rows.keys()]
        .filter((key) => key !== UNSHARED)
        .slice(0, 2)
      const request = { group_by: 'Time.month', measures: ADDITIVE }
      await expectNaive(shop, naive, { ...request, except: { [grouping]: keys } })
      await expectNaive(shop, naive, { ...request, except: { [grouping]: [...keys, UNSHARED] } })
      await expectNaive(shop, naive, { ...request, filters: { [grouping]: [UNSHARED] } })
    }

    for (let asked = 0; asked < QUESTIONS; asked++) {
      const request = randomQuestion(asked, random, ids, naive)
      const given = await expectNaive(shop, naive, request)
      await expectSortedPage(shop, naive, request, given, random)
      const drillable = given.rows.filter((row) => !keyOf(row).includes(UNSHARED))
      if (drillable.length > 0) await expectOrdersBehind(shop, naive, request, random.pick(drillable), random)
      const group_by = request.then_by?.startsWith('Time')
        ? request.group_by
        : random.pick([request.group_by, ...Object.keys(PERIOD_LENGTHS)])
      if (asked % 3 === 0)
        await expectCompared(shop, naive, { ...request, group_by }, rows.orders.at(-1).business_date)
    }
  },
)
