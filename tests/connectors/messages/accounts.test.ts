import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pushAudience, pushDueAudiences } from '@main/audiences/pushing'
import { changeDrivePlan, readDrivePlan, sendBackupIfDue } from '@main/google/backups'
import { askConsent } from '@main/google/consent'
import { copyBackupToDrive, uploadToDrive } from '@main/google/upload'
import { createTranslator } from '@shared/translator'
import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../automations/support'
import { scratchFolder } from '../../support/scratch'
import { openTestShop } from '../../support/shop'
import { openFrame } from '../kit'
import { googleStandIn } from './google'
import { mailchimpStandIn } from './mailchimp'

const MEGABYTE = 1024 * 1024
const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error.failure,
  )

describe('Mailchimp', () => {
  async function setUp() {
    const shop = await openTestShop()
    const service = await mailchimpStandIn()
    const frame = await openFrame(shop, [service])
    const connection_id = await frame.connect('mailchimp', service.fields)
    const { id: audience_id } = await shop.call('audiences.save', {
      name: 'Khách quen',
      filter: { is_blocked: false },
    })
    const { id } = await shop.call('audienceLinks.add', { connection_id, audience_id })
    const customer = async (name, email) => (await shop.call('customers.create', { name, email })).id
    const tagged = () => [...service.tags.find(({ name }) => name === 'Khách quen').emails].sort()
    return { shop, service, frame, connection_id, id, customer, tagged }
  }

  test('an audience becomes a tag and follows it daily, and nobody who left is subscribed again', async () => {
    const { shop, service, frame, connection_id, id, customer, tagged } = await setUp()
    expect(await frame.ask('connections.test', { id: connection_id })).toMatchObject({ account: 'Bản tin' })
    service.members.set('cu@buyer.example', { status: 'unsubscribed' })
    for (let other = 1; other <= 1000; other++)
      service.tags.push({ id: other, name: `Thẻ ${other}`, emails: new Set() })
    const lan = await customer('Lan', 'Lan@Buyer.example')
    for (const [name, email] of [
      ['Cũ', 'cu@buyer.example'],
      ['Giả', 'gia@example.com'],
      ['Không', ''],
    ])
      await customer(name, email)
    expect(await pushAudience(shop.call, id)).toEqual({ added: 3, removed: 0 })
    await frame.runDue()
    expect(Object.fromEntries(service.members)).toEqual({
      'cu@buyer.example': { status: 'unsubscribed' },
      'lan@buyer.example': { status: 'subscribed', FNAME: 'Lan' },
    })
    expect(tagged()).toEqual(['cu@buyer.example', 'lan@buyer.example'])
    expect(await shop.call('audienceLinks.list')).toMatchObject([{ tagged: 2, refused: 1 }])

    await shop.call('customers.block', { id: lan, reason: 'Bom hàng' })
    await customer('Mai', 'mai@buyer.example')
    for (const [wait, expected] of [
      [HOUR, 'lan@buyer.example'],
      [24 * HOUR, 'mai@buyer.example'],
    ]) {
      shop.now += wait
      await pushDueAudiences(shop.call, shop.now)
      await frame.runDue()
      expect(tagged()).toEqual(['cu@buyer.example', expected])
    }
    expect(service.tags).toHaveLength(1001)
    expect(await pushAudience(shop.call, id)).toEqual({ added: 0, removed: 0 })
    expect(await frame.storedText()).not.toContain('f00dfeed0001')
  })

  test('each kind of failure leaves one tag with everybody on it', async () => {
    const { shop, service, frame, connection_id, id, customer, tagged } = await setUp()
    const faults = ['lostReply', 'slow', 'throttled', 'down', 'malformed', 'empty', 'wrongKey']
    for (const [place, kind] of faults.entries()) {
      await customer(kind, `khach${place}@buyer.example`)
      service.fail(kind, { path: place % 2 ? '' : 'segments' })
      await pushAudience(shop.call, id)
      await frame.runDue()
      expect((await frame.activity())[0].problem, kind).not.toBeNull()
      await frame.pass(61 * MINUTE)
      expect(tagged(), kind).toHaveLength(place + 1)
    }
    expect(service.tags).toHaveLength(1)
    expect((await frame.connection(connection_id)).problem).toBeNull()
  })
})

describe('Google', () => {
  async function setUp({ signsIn = true } = {}) {
    const shop = await openTestShop('sqlite', { settings: { name: 'Tiệm Mây' } })
    const service = await googleStandIn()
    const frame = await openFrame(shop, [service])
    const connection_id = await frame.connect('google', service.fields)
    const { client_id } = service.fields
    const signIn = (browse = (address) => fetch(service.consent(address))) =>
      askConsent({
        clientId: client_id,
        translator: createTranslator('en'),
        signal: new AbortController().signal,
        openBrowser: async (address) => void browse(address).catch(() => {}),
        accept: (consent) =>
          frame.ask('google.connectAccount', { connection_id, client_id, type: 'drive', ...consent }),
      })
    if (signsIn) await signIn()
    const folder = scratchFolder()
    function write(name, bytes) {
      const content = randomBytes(bytes)
      writeFileSync(join(folder, name), content)
      return { file: join(folder, name), content }
    }
    const uploading = { call: frame.ask, connection_id, origin: v7(), pause: async () => {} }
    const test = () => frame.ask('connections.test', { id: connection_id })
    const stored = () => service.state.files.filter(({ content }) => content)
    return { shop, service, frame, connection_id, signIn, folder, write, uploading, test, stored }
  }

  test('signing in gives offline access, which is renewed and says when it was revoked', async () => {
    const { shop, service, frame, signIn, test } = await setUp({ signsIn: false })
    expect((await failureOf(test())).message_code).toBe('google.errors.notAuthorised')
    const unticked = (address) => fetch(service.consent(address, { scope: 'openid' }))
    expect((await failureOf(signIn(unticked))).message_code).toBe('google.errors.notGranted')
    const strayFirst = async (address) => {
      const back = new URL(service.consent(address))
      expect((await fetch(`${back.origin}/?state=other&code=other`)).status).toBe(404)
      await fetch(back)
    }
    expect(await signIn(strayFirst)).toEqual({ account: 'may@tiemmay.example' })
    const renewals = () => service.requests.filter(({ form }) => form.grant_type === 'refresh_token').length
    await test()
    expect(renewals()).toBe(0)
    shop.now += 2 * HOUR
    await test()
    service.state.access.clear()
    await test()
    expect(renewals()).toBe(2)
    expect(await frame.storedText()).not.toMatch(/ya29|refresh-|google-secret|4\/code/)
    service.state.refresh = undefined
    shop.now += 2 * HOUR
    expect((await failureOf(test())).message_code).toBe('connections.faults.wrongKey')
  })

  test('a workbook arrives whole and once as a sheet, whatever befalls a piece of it', async () => {
    const { service, write, uploading, stored } = await setUp()
    const { file, content } = write('a.xlsx', 2 * MEGABYTE + 10)
    const kinds = ['lostReply', 'slow', 'throttled', 'down', 'malformed', 'empty']
    for (const [place, kind] of kinds.entries()) {
      let pieces = 0
      const call = (name, input) => {
        if (input.base64 && pieces++ === place % 2) service.fail(kind)
        return uploading.call(name, input)
      }
      const sheet = await uploadToDrive(file, { purpose: 'sheet', name: kind }, { ...uploading, call })
      expect(sheet.webViewLink).toContain(sheet.id)
    }
    expect(stored().map(({ name }) => name)).toEqual(kinds)
    expect(stored().every((one) => one.content.equals(content))).toBe(true)
    expect(service.state.files.map(({ mimeType }) => mimeType.split('.').at(-1))).toEqual([
      'folder',
      ...kinds.map(() => 'spreadsheet'),
    ])
    const elsewhere = {
      connection_id: uploading.connection_id,
      session: 'https://www.googleapis.com/drive/v3/files?',
      bytes: 1,
      offset: 0,
    }
    expect((await failureOf(uploading.call('google.putChunk', elsewhere))).message_code).toBe(
      'connections.faults.malformed',
    )
  })

  test('Drive keeps the seven newest backups, and loses none to a damaged copy or a full account', async () => {
    const { service, write, uploading, stored } = await setUp()
    const names = Array.from({ length: 9 }, (_, day) => `day-${day}`)
    for (const name of names) {
      const { file } = write(name, 100)
      for (const _twice of [1, 2]) await copyBackupToDrive(file, uploading)
    }
    service.state.damages = true
    const { file } = write('bad', 100)
    expect((await failureOf(copyBackupToDrive(file, uploading))).message_code).toBe('google.errors.damaged')
    service.state.isFull = true
    expect((await failureOf(copyBackupToDrive(file, uploading))).params.detail).toContain('quota')
    expect(stored().map(({ name }) => name)).toEqual(names.slice(2))
  })

  test('a computer sends its backup once a day, and a failure is told and tried again', async () => {
    const { shop, service, connection_id, folder, write, uploading, stored } = await setUp()
    let made = 0
    const ofHost = {
      'backups.status': () => ({ last: null, has_unsaved_work: true }),
      'backups.list': () => ({ backups: [] }),
      'backups.run': () => write(`backup-${++made}`, 50),
      'sync.status': () => ({ station_id: uploading.origin }),
    }
    const call = (name, input) =>
      ofHost[name]?.() ?? (name.startsWith('google.') ? uploading.call : shop.call)(name, input)
    async function storedAfter(wait) {
      shop.now += wait
      await sendBackupIfDue({ folder, now: shop.now, call })
      return stored().length
    }
    expect(await storedAfter(0)).toBe(0)
    changeDrivePlan(folder, { connection_id })
    expect([await storedAfter(0), await storedAfter(23 * HOUR), await storedAfter(HOUR)]).toEqual([1, 1, 2])
    service.state.isFull = true
    expect(await storedAfter(24 * HOUR)).toBe(2)
    expect((await shop.call('notifications.list')).notices).toMatchObject([{ kind: 'backup_failed' }])
    service.state.isFull = false
    expect([await storedAfter(10 * MINUTE), await storedAfter(HOUR)]).toEqual([2, 3])
    expect(readDrivePlan(folder).failed).toBeUndefined()
  })
})
