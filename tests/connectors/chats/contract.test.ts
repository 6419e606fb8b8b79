import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../../support/shop'
import { lineStandIn } from './line'
import { instagramStandIn, messengerStandIn } from './messenger'
import { openChat } from './open-chat'
import { PICTURE } from './talk'
import { whatsAppStandIn } from './whatsapp'
import { zaloStandIn } from './zalo'

const MINUTE = 60_000
const HOUR = 60 * MINUTE

const CHATS = [
  { name: 'Messenger', make: messengerStandIn, source: -1, prefix: '', hours: 24, isPolled: true },
  { name: 'Instagram', make: instagramStandIn, source: -11, prefix: 'ig_', hours: 24, isPolled: true },
  {
    name: 'Zalo OA',
    make: zaloStandIn,
    source: -8,
    prefix: 'zl_',
    hours: 168,
    isPolled: true,
    key: 'app_secret',
  },
  { name: 'WhatsApp', make: whatsAppStandIn, source: -10, prefix: 'wa_', hours: 24, cannotTell: true },
  { name: 'LINE', make: lineStandIn, source: -14, prefix: 'ln_', hours: null },
]

/** Paths that a reply is sent to, and that no poll reads. */
const SENDING = { path: '/message' }

describe.each(CHATS)(
  '$name',
  ({ make, source, prefix, hours, isPolled, cannotTell, key = 'access_token' }) => {
    test('takes a signed message once, answers it once, and keeps to the reply window', async () => {
      const { shop, vendor, frame, id, rows, hook, said } = await openChat(make, { dialect: DIALECTS.at(-1) })
      expect(JSON.stringify(await frame.ask('connections.test', { id }))).toContain('Tiệm Lụa')
      await frame.runDue()
      const psid = vendor.psid(1)
      const message = vendor.write(psid, 'Áo này còn size M không?', { name: 'Trần Thu Hà' })

      expect((await frame.hook(id, vendor.hookOf(message, 'another secret'))).status).toBe(401)
      const signed = vendor.hookOf(message)
      expect(
        (await frame.hook(id, { ...signed, body: signed.body.replace('size M', 'size L') })).status,
      ).toBe(401)
      expect((await frame.hook(id, { body: signed.body })).status).toBe(401)
      expect(await frame.jobs()).toEqual([])

      expect((await hook(signed)).status).toBe(200)
      expect((await hook(signed)).status).toBe(200)
      await frame.syncNow(id)
      const [conversation, ...others] = await rows()
      expect(others).toEqual([])
      expect(conversation).toMatchObject({
        source,
        page_id: vendor.pageId,
        name: 'Trần Thu Hà',
        unread: 1,
        needs_answer: 1,
      })
      expect(await shop.db.selectFrom('conversations').select('psid').execute()).toEqual([
        { psid: prefix + psid },
      ])

      const command = { id: v7() }
      const answer = { conversation_id: conversation.id, body: 'Dạ còn ạ 🌸' }
      await shop.call('inbox.reply', answer, command)
      await shop.call('inbox.reply', answer, command)
      await Promise.all([frame.runDue(), frame.newRunner().runDue()])
      if (isPolled) await hook(vendor.hookOf(vendor.messages.at(-1)))
      await frame.syncNow(id)
      expect(vendor.sent()).toEqual(['Dạ còn ạ 🌸'])
      expect(await said(conversation.id)).toEqual([
        ['received', 'Áo này còn size M không?'],
        ['sent', 'Dạ còn ạ 🌸'],
      ])
      expect(await rows()).toMatchObject([{ unread: 0, needs_answer: 0, snippet: 'Dạ còn ạ 🌸' }])

      shop.now = message.at + (hours ?? 2000) * HOUR - MINUTE
      await shop.call('inbox.reply', { ...answer, body: 'Chị lấy không ạ?' })
      await frame.runDue()
      expect(vendor.sent()).toHaveLength(2)
      shop.now += 2 * MINUTE
      if (hours)
        expect((await shop.refused('inbox.reply', answer)).message_code).toBe('inbox.errors.windowClosed')

      const stored = await frame.storedText()
      const secrets = Object.entries(vendor.fields).filter(([name]) => /token|secret/.test(name))
      for (const [, secret] of secrets) expect(stored).not.toContain(secret)
      expect(stored).not.toContain('access-token')
    })

    test('no fault loses a reply or sends it twice', async () => {
      const { shop, vendor, frame, id, hears, reply, said, messages, rows } = await openChat(make)
      const chat = await hears(1, 'Alo shop')
      const last = async () => (await messages(chat)).at(-1)

      vendor.fail('throttled', SENDING)
      await reply(chat, 'Dạ')
      expect([vendor.sent(), (await last()).state]).toEqual([[], 'waiting'])
      await frame.pass(MINUTE)
      expect([vendor.sent(), (await last()).state]).toEqual([['Dạ'], 'sent'])

      // The same words again: the earlier copy must not pass for this one, nor this one be sent twice.
      const expected = ['Dạ']
      for (const kind of ['down', 'malformed', 'empty', 'lostReply', 'slow']) {
        vendor.fail(kind, SENDING)
        await reply(chat, 'Dạ')
        await frame.pass(MINUTE)
        if (!cannotTell || kind === 'lostReply' || kind === 'slow') expected.push('Dạ')
        expect([kind, vendor.sent(), (await last()).state]).toEqual([
          kind,
          expected,
          cannotTell ? 'unsure' : 'sent',
        ])
      }
      await frame.syncNow(id)
      expect(await messages(chat)).toHaveLength(7)

      vendor.refuses = true
      await reply(chat, 'Em gửi chị mã giảm giá')
      const refused = await last()
      expect(refused.state).toBe('failed')
      expect(refused.problem).toMatch(/allowed|7 days|monthly limit/)
      expect(await rows()).toMatchObject([{ needs_answer: 1 }])
      vendor.refuses = false
      await shop.call('inbox.resend', { conversation_id: chat, id: refused.id })
      const again = await shop.refused('inbox.resend', { conversation_id: chat, id: refused.id })
      expect(again.message_code).toBe('inbox.errors.notUnsent')
      await frame.runDue()
      expect(vendor.sent()).toEqual([...expected, 'Em gửi chị mã giảm giá'])
      expect((await said(chat)).slice(7)).toEqual([['sent', 'Em gửi chị mã giảm giá']])
    })

    test('a wrong key is named, and replies wait for the right one', async () => {
      const { vendor, frame, id, hears, reply, said } = await openChat(make)
      const chat = await hears(1, 'Alo shop')
      const withKey = (value) =>
        frame.connect(
          vendor.service,
          {
            ...vendor.fields,
            ...(vendor.tokens && { refresh_token: `zalo-refresh-token-${vendor.tokens.issued}` }),
            [key]: value,
          },
          { id },
        )
      await withKey('a-key-that-is-wrong')
      expect((await frame.refused('connections.test', { id })).message_code).toBe(
        'connections.faults.wrongKey',
      )
      await reply(chat, 'Dạ em đây')
      expect((await frame.connection(id)).problem).toBe('wrongKey')
      expect((await said(chat)).at(-1)).toEqual(['waiting', 'Dạ em đây'])
      await withKey(vendor.fields[key])
      await frame.runDue()
      expect(vendor.sent()).toEqual(['Dạ em đây'])
    })

    test.runIf(isPolled)(
      'a poll pages through everyone, outlasts faults, and is silent when nothing is new',
      async () => {
        const { shop, vendor, frame, id, rows, said } = await openChat(make)
        await frame.runDue()
        expect(await frame.connection(id)).toMatchObject({ problem: null })
        for (let number = 1; number <= 27; number++) {
          shop.now += 10_000
          vendor.write(vendor.psid(number), `Khách ${number} hỏi giá`, { name: `Khách ${number}` })
        }
        for (let line = 1; line <= 12; line++) vendor.write(vendor.psid(3), `Dòng ${line}`)
        vendor.answer(vendor.psid(3), 'Cảm ơn bạn đã nhắn tin', { at: shop.now + 2000 })
        vendor.answer(vendor.psid(4), 'Trả lời từ điện thoại')
        vendor.write(vendor.psid(5), '', { picture: 'https://cdn.example/ao.jpg' })
        vendor.write(vendor.psid(5), '', { picture: 'https://cdn.example/expired.jpg' })

        for (const [kind, problem] of [
          ['malformed', 'malformed'],
          ['empty', 'malformed'],
          ['slow', 'unknown'],
        ]) {
          vendor.fail(kind, { times: 99 })
          await frame.syncNow(id)
          expect([kind, (await frame.connection(id)).problem]).toEqual([kind, problem])
          vendor.mend()
        }
        vendor.limited = 99
        await frame.syncNow(id)
        expect((await frame.connection(id)).problem).toBe('throttled')
        vendor.limited = 0
        await frame.pass(HOUR)

        const all = await rows()
        const of = (number) => all.find(({ name }) => name === `Khách ${number}`)
        expect(all).toHaveLength(27)
        expect((await said(of(3).id)).map(([, body]) => body)).toEqual([
          'Khách 3 hỏi giá',
          ...Array.from({ length: 12 }, (_, line) => `Dòng ${line + 1}`),
          'Cảm ơn bạn đã nhắn tin',
        ])
        expect([of(3).unread, of(4).unread, of(4).needs_answer]).toEqual([13, 0, 0])
        const { messages } = await shop.call('inbox.conversation', { id: of(5).id })
        const picture = (position) => ({ message_id: messages[position].id, position: 0 })
        expect(await frame.ask('inbox.picture', picture(1))).toEqual({
          media_type: 'image/png',
          base64: PICTURE,
        })
        expect((await frame.refused('inbox.picture', picture(2))).message_code).toBe('inbox.errors.noPicture')
        expect((await frame.connection(id)).problem).toBe(null)

        const logged = async () => (await shop.db.selectFrom('command_log').select('id').execute()).length
        const before = await logged()
        await frame.pass(HOUR)
        expect(await logged()).toBe(before)
      },
    )
  },
)
