import { describe, expect, test } from 'vitest'
import { openBoutique } from '../returns/boutique'
import { DIALECTS } from '../support/shop'

describe.each(DIALECTS)('on %s', (dialect) => {
  async function sellThreeDresses() {
    const boutique = await openBoutique(dialect)
    const order_id = await boutique.sell([[boutique.dress, 3]], { bill_full_name: 'Chị Hằng' })
    const item_id = await boutique.lineOf(order_id)
    const { call } = boutique.shop
    return {
      ...boutique,
      order_id,
      takeIn: (quantity, more = {}) =>
        call('warranties.open', { order_id, item_id, quantity, problem: 'Bung chỉ', ...more }),
      move: (warranty_id, to, note = '') => call('warranties.move', { warranty_id, to, note }),
    }
  }

  test('a warranty goes through its statuses, keeps its steps and moves no stock', async () => {
    const { shop, dress, takeIn, move } = await sellThreeDresses()
    const { id } = await takeIn(1)
    await expect(move(id, 3)).rejects.toThrow('warranties.errors.badStep')
    await move(id, 1)
    await move(id, 1)
    await move(id, 2, 'May lại')
    await move(id, 5, 'GHN123')
    await move(id, 3)
    await expect(move(id, 4)).rejects.toThrow('warranties.errors.badStep')

    const { status, steps } = await shop.call('warranties.detail', { warranty_id: id })
    expect(status).toBe(3)
    expect(steps.map((step) => `${step.status} ${step.note}`)).toEqual([
      '3 ',
      '5 GHN123',
      '2 May lại',
      '1 ',
      '0 ',
    ])
    expect(await shop.stock(dress)).toEqual([2, 2])
  })

  test('only pieces that the buyer has can be taken in', async () => {
    const { shop, dress, order_id, takeIn, move, giveBack, lineOf } = await sellThreeDresses()
    await giveBack(order_id, 1)
    const { id } = await takeIn(2)
    await expect(takeIn(1)).rejects.toMatchObject({
      failure: {
        errors: { quantity: { message_code: 'warranties.errors.tooMany', params: { quantity: 0 } } },
      },
    })
    await move(id, 4)
    expect((await shop.call('warranties.ofOrder', { order_id })).lines).toMatchObject([{ held: 2 }])

    const unsent = await shop.order([[dress, 1]])
    await expect(takeIn(1, { order_id: unsent, item_id: await lineOf(unsent) })).rejects.toThrow(
      'warranties.errors.notWithBuyer',
    )
  })

  test('the list finds a warranty by its buyer and by a corrected serial', async () => {
    const { shop, takeIn, move } = await sellThreeDresses()
    const [first, second] = [await takeIn(1, { serial_number: 'AB1' }), await takeIn(1)]
    await shop.call('warranties.edit', { warranty_id: first.id, serial_number: 'ZX_9', problem: 'Rách' })
    await move(second.id, 4)
    const found = async (input) => (await shop.call('warranties.page', input)).rows.map(({ id }) => id)
    expect(await found({ search: 'hang' })).toEqual([second.id, first.id])
    expect(await found({ tab: 'open' })).toEqual([first.id])
    expect(await found({ search: 'zx_9' })).toEqual([first.id])
    expect(await found({ search: 'ab1' })).toEqual([])
  })
})
