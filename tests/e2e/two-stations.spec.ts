import { sampan } from '../support/cli'
import { expect, openJoinDialog, openMainComputer, pasteInvitation, STATIONS, test } from './stations'

const DRESS = '8930000000019'
const SCARF = '8930000000026'
const HAT = '8930000000033'
const SHIRT = '8930000000040'

/** One dress, one scarf, one hat, ten shirts, and two orders of two shirts each that wait to be packed. */
async function stockShop({ call }) {
  const ids = {}
  for (const [name, barcode, retail_price, quantity] of [
    ['dress', DRESS, 300_000, 1],
    ['scarf', SCARF, 90_000, 1],
    ['hat', HAT, 120_000, 1],
    ['shirt', SHIRT, 180_000, 10],
  ]) {
    const variations = [
      { custom_id: name, barcode, retail_price, cost: 50_000, opening_stock: [{ quantity }] },
    ]
    ids[name] = (await call('catalog.createProduct', { name, variations })).variation_ids[0]
  }
  const order = (custom_id) =>
    call('orders.create', { custom_id, status: 1, items: [{ variation_id: ids.shirt, quantity: 2 }] })
  return { ids, orders: [await order('FB-1'), await order('FB-2')] }
}

/** Each product as [on the shelf, sellable]. */
async function booksOf({ call }) {
  const stock = (await call('catalog.listVariations')).map((one) => [
    one.custom_id,
    [one.actual_remain_quantity, one.remain_quantity],
  ])
  return Object.fromEntries(stock)
}

async function typeOrder({ page, go, field, scan }, buyer, barcode) {
  await go('/shop/order/new')
  await field('Customer').fill(buyer)
  await scan(barcode)
  await expect(field('Quantity')).toHaveCount(1)
  return () => page.keyboard.press('Control+Enter')
}

async function sellAtCounter({ page, go, field, scan }, barcode) {
  await go('/shop/sale-channel')
  await expect(page.getByLabel('Scan a product')).toBeFocused()
  await scan(barcode)
  await expect(page.getByRole('status', { name: 'To pay' }).last()).toContainText('120.000')
  await page.keyboard.press('F9')
  await expect(field('Amount received')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(field('Amount received')).toBeHidden()
}

test('two stations race for the last piece, work apart and meet again', async ({ scratch, openWindow }) => {
  const [main, station] = await Promise.all([openMainComputer(scratch, openWindow), openWindow('station')])
  const { ids, orders } = await stockShop(main)
  const shareSwitch = main.page.getByText('Share this shop', { exact: true })
  const bothShow = async (books) => {
    for (const window of [main, station]) await expect.poll(() => booksOf(window)).toMatchObject(books)
  }

  await test.step('the shop is shared, and the second computer joins with one invitation', async () => {
    await main.go(STATIONS)
    await shareSwitch.click()
    await main.button('Invite a computer').click()
    await main.field('Name of the station').fill('Counter')
    await main.button('Make the invitation').click()
    const invitation = await main.page.getByRole('textbox', { name: 'Invitation' }).inputValue()
    await main.button('Close').click()
    await openJoinDialog(station)
    await pasteInvitation(station, invitation)
    await expect(station.bar).toContainText(/Connected.*Everything is sent.*Counter · Station 002/)
    await bothShow({ dress: [1, 1], shirt: [10, 6] })
  })

  await test.step('both save an order for the last dress at once, and one gets it', async () => {
    const saves = [await typeOrder(main, 'Lan', DRESS), await typeOrder(station, 'Mai', DRESS)]
    await Promise.all(saves.map((save) => save()))
    // The loser is told in its editor, or by a banner if the shop's answer came after the save.
    const isTold = ({ page }) =>
      page
        .getByText(/dress/)
        .filter({ hasText: /only|enough|left/i })
        .first()
        .isVisible()
    await expect.poll(async () => (await isTold(main)) || (await isTold(station))).toBe(true)
    await station.call('sync.now')
    await bothShow({ dress: [1, 0] })
    const { rows } = await main.call('attention.list')
    if (rows.length > 0) await main.call('attention.dismiss', { ids: rows.map(({ id }) => id) })
    for (const window of [main, station]) {
      await window.go('/shop/order')
      await window.page.evaluate(() => localStorage.removeItem('order-editor:new'))
      await expect(window.page.getByRole('main').getByText(/^(Lan|Mai)$/)).toHaveCount(1)
    }
  })

  await test.step('apart, the station takes an order, sells and packs', async () => {
    await main.go(STATIONS)
    await shareSwitch.click()
    await main.button('Stop sharing').click()
    await expect(station.bar).toContainText(/Working offline.*Last updated just now/)

    await (await typeOrder(station, 'Hoa', SCARF))()
    await expect(station.page.getByText(/Created order 1002/).last()).toBeVisible()
    await sellAtCounter(station, HAT)
    await station.go('/shop/packing')
    await expect(station.page.getByRole('region', { name: 'To pack' })).toBeVisible()
    for (const code of ['FB-1', SHIRT, SHIRT]) await station.scan(code)
    await expect(station.page.getByRole('heading', { name: 'Packed', exact: true })).toBeVisible()
    await expect(station.bar).toContainText(/[3-9] changes wait to be sent/)
    await expect(station.call('tags.save', { name: 'VIP' })).rejects.toThrow('needsConnection')

    await main.call('orders.create', { items: [{ variation_id: ids.scarf, quantity: 1 }] })
    await sellAtCounter(main, HAT)
    expect(await booksOf(main)).toMatchObject({ hat: [0, 0], shirt: [10, 6] })
    expect(await booksOf(station)).toMatchObject({ hat: [0, 0], shirt: [8, 6] })
  })

  await test.step('they meet: both sales stand, and the second order for the scarf is refused', async () => {
    await main.go(STATIONS)
    await shareSwitch.click()
    await expect(main.bar).toContainText('Sharing the shop')
    await station.call('sync.now')
    await expect(station.bar).toContainText(/Connected.*Everything is sent.*2 need attention/)
    await bothShow({ scarf: [1, 0], hat: [-1, -1], shirt: [8, 6] })
    expect((await main.call('money.balances')).find(({ type }) => type === 'cash').balance).toBe(240_000)

    await station.page.getByRole('alert').filter({ hasText: 'Not accepted' }).getByText('Show').click()
    const panel = station.page.getByRole('complementary')
    await expect(panel).toContainText(/Refused.*Customer\s*Hoa.*scarf\s*1\s*90\.000/)
    await station.button('Try again').click()
    await expect(panel.getByRole('alert')).toContainText('That did not work')
    await station.button('Edit as a new order').click()
    await expect(station.field('Customer')).toHaveValue('Hoa')
    await station.field('Status').selectOption({ label: 'Restocking' })
    await station.page.keyboard.press('Control+Enter')
    await expect(station.bar).toContainText('1 needs attention')

    await main.button('1 needs attention').click()
    await main.page.getByText('Recorded, check it').click()
    await expect(main.page.getByRole('complementary').getByRole('link')).toHaveText(/^Order 1002/)
    await main.button('Mark as checked').click()
    await expect(main.page.getByText('Nothing needs attention')).toBeVisible()
  })

  await test.step('a cancellation stops the packer who has the parcel open', async () => {
    await station.go('/shop/packing')
    await expect(station.page.getByRole('region', { name: 'To pack' })).toBeVisible()
    for (const code of ['FB-2', SHIRT]) await station.scan(code)
    await expect(
      station.page.getByRole('region', { name: 'Order being packed' }).getByRole('status'),
    ).toHaveText('1/2')
    await station.page.evaluate(() => {
      const { start } = OscillatorNode.prototype
      OscillatorNode.prototype.start = function (when) {
        window.lastWave = this.type
        start.call(this, when)
      }
    })
    await main.call('orders.changeStatus', { order_ids: [orders[1].id], to: 6 })
    // Well before the station would have asked by itself.
    await expect(station.page.getByRole('heading', { name: 'Order cancelled' })).toBeVisible({
      timeout: 10_000,
    })
    expect(await station.page.evaluate(() => window.lastWave)).toBe('sawtooth')
    await bothShow({ shirt: [8, 8] })
  })

  expect(await sampan(main.folder, 'check')).toEqual({ ok: true, problems: [] })
})
