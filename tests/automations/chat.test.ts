import { OrderStatus } from '@shared/order-status'
import { expect, test } from 'vitest'
import { messengerStandIn } from '../connectors/chats/messenger'
import { openChat } from '../connectors/chats/open-chat'
import { automate, HOUR, outcomes } from './support'

test('a rule writes in the buyer’s chat while the service allows it, and passes over other buyers', async () => {
  const { shop, vendor, frame, hears, said } = await openChat(messengerStandIn)
  await automate(shop)
  const shirt = await shop.product('AO', { name: 'Áo lụa', stock: 9 })
  const template = { name: 'Đã gửi', channel: 'chat', body: 'Đã gửi {{products}}' }
  const { id: template_id } = await shop.call('messages.saveTemplate', template)
  await shop.rule({ type: 'order_status', statuses: [OrderStatus.Shipped] }, [
    { type: 'message', template_id },
  ])
  const conversation_id = await hears(1, 'Lấy 2 áo')
  const fromChat = { marketing: { conversation_id, psid: vendor.psid(1) } }
  async function ship(fields) {
    await shop.move(await shop.order([[shirt, 2]], fields), OrderStatus.Shipped)
    await shop.runDue()
    await frame.runDue()
    shop.now += 1000
  }
  await ship(fromChat)
  await ship({ bill_phone_number: '0988000111' })
  shop.now += 8 * 24 * HOUR
  await ship(fromChat)
  expect((await shop.runs()).flatMap(outcomes)).toEqual(['done', 'unchanged', 'unchanged'])
  expect((await said(conversation_id)).slice(1)).toEqual([['sent', 'Đã gửi Áo lụa x2']])
})
