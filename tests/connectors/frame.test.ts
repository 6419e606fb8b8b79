import { readFileSync } from 'node:fs'
import { fault } from '@connectors/frame/faults'
import { FAMILIES } from '@connectors/registry'
import { enqueueJobs } from '@core/connections/outbox'
import { doubtOutbox } from '@main/backup/doubt-outbox'
import { hubSealer } from '@main/secrets'
import { SERVICES } from '@shared/connectors/catalogue'
import { FULFILMENT_PARTNERS } from '@shared/fulfilment'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { DIALECTS, openTestShop } from '../support/shop'
import { answer, openFrame, standIn } from './kit'
import { RETURN_URL } from './payments/cashier'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const KEY = 'the shop’s/secret key'
const FIELDS = { partner_code: 'P', access_key: 'access-key', secret_key: KEY, return_url: RETURN_URL }
const label = 'connections.actions.test'

/** A service with tokens that are refreshed once each, which keeps notes and lists them. It borrows MoMo's card. */
async function openNotes(dialect = 'sqlite') {
  const service = { notes: [], access: '', refresh: KEY, renewals: 0, pulled: [], failed: [] }
  const server = await standIn('momo', ({ method, path, headers, query, json }) => {
    if (path === '/token') {
      if (json.refresh !== service.refresh) return answer(401, { message: `${json.refresh} was used up` })
      service.renewals++
      Object.assign(service, { access: `access-${service.renewals}`, refresh: `refresh-${service.renewals}` })
      return { access: service.access, refresh: service.refresh }
    }
    if (headers.authorization !== `Bearer ${service.access}`) return answer(401, { message: 'Expired' })
    if (json?.note === 'forbidden') return answer(403, { message: 'No such right' })
    if (json?.note === 'bad')
      return answer(422, { error: { message: `Bad note from ${headers.authorization}` } })
    if (method === 'POST') service.notes.push(json.note)
    return { notes: service.notes.slice(Number(query.after ?? 0)) }
  })
  async function call(link, request = {}) {
    const token = await link.token(async (previous) => {
      const json = { refresh: previous?.refresh ?? link.field('secret_key') }
      const renewed = (await link.http({ url: 'https://notes.example/token', json })).json(z.any())
      return { ...renewed, expires_at: link.now() + 100 * HOUR }
    })
    const sent = {
      url: 'https://notes.example/notes',
      headers: { authorization: `Bearer ${token}` },
      ...request,
    }
    return (await link.http(sent)).json(z.object({ notes: z.array(z.string()) })).notes
  }
  const once = {
    label,
    name: 'once',
    payload: z.string(),
    send: (work, note) => call(work, { json: { note } }),
    failed: async (_work, note, { problem }) => service.failed.push([note, problem]),
  }
  const family = {
    connectors: [
      { service: 'momo', perSecond: 2, test: async (link) => `${(await call(link)).length} notes` },
    ],
    jobs: [
      once,
      { ...once, name: 'note', lookUp: async (work, note) => (await call(work)).find((one) => one === note) },
    ],
    polls: [
      {
        label,
        name: 'notes',
        kind: 'payment',
        everyMs: HOUR,
        applies: (_connector, { name }) => name === 'Polled',
        async run(work, after = 0) {
          const [next, ...rest] = await call(work, { query: { after } })
          if (next === undefined) return {}
          if (next === service.breaksAt) throw fault('unknown')
          service.pulled.push(next)
          return { cursor: after + 1, count: 1, hasMore: rest.length > 0 }
        },
      },
    ],
  }
  const shop = await openTestShop(dialect)
  const frame = await openFrame(shop, [server], { families: [family] })
  const id = await frame.connect('momo', FIELDS)
  const queue = (type, notes, more = {}, isAuthority = true) =>
    shop.store.write((tx) =>
      enqueueJobs(
        tx,
        { isAuthority, now: shop.now },
        notes.map((note) => ({ connection_id: id, type, key: note, payload: note, ...more })),
      ),
    )
  const states = async () => (await frame.jobs()).map(({ state }) => state)
  const card = () => frame.connection(id)
  return { shop, frame, server, service, id, queue, states, card }
}

describe.each(DIALECTS)('on %s', (dialect) => {
  test('two runners do each job once, in its subject’s order, and share one single-use token', async () => {
    const { frame, service, queue } = await openNotes(dialect)
    const notes = Array.from({ length: 12 }, (_, index) => `note ${index}`)
    expect(await queue('note', notes, {}, false)).toBe(0)
    await queue('note', ['booked', 'changed', 'cancelled'], { subject_id: 'order' })
    expect([await queue('note', notes), await queue('note', notes)]).toEqual([12, 0])
    await Promise.all([frame.runDue(), frame.newRunner().runDue()])
    expect(service.notes.filter((note) => note.startsWith('note')).sort()).toEqual(notes.toSorted())
    expect(service.notes.filter((note) => !note.startsWith('note'))).toEqual([
      'booked',
      'changed',
      'cancelled',
    ])
    expect(service.renewals).toBe(1)

    service.access = 'revoked early'
    for (const payload of ['5 left', '4 left'])
      await queue('once', ['stock'], { payload, whenKnown: 'again' })
    await frame.runDue()
    await queue('once', ['stock'], { payload: '3 left', whenKnown: 'again' })
    await frame.runDue()
    expect([service.notes.slice(15), service.renewals]).toEqual([['4 left', '3 left'], 2])
  })

  test('after a lost reply or a crash it looks the thing up, and where it cannot, a person decides', async () => {
    const { shop, frame, server, service, queue, states, card } = await openNotes(dialect)
    for (const [type, kind] of [
      ['note', 'slow'],
      ['once', 'lostReply'],
    ]) {
      server.fail(kind, { path: '/notes' })
      await queue(type, [type])
      await frame.runDue()
    }
    expect(await states()).toEqual(['pending', 'unsure'])
    await frame.pass(HOUR)
    expect([service.notes, await states()]).toEqual([
      ['note', 'once'],
      ['done', 'unsure'],
    ])
    expect([service.failed, (await card()).stopped]).toEqual([[['once', 'unknown']], 1])
    const [{ job_id }, ...others] = await frame.activity({ only: 'stopped' })
    expect(others).toEqual([])
    await shop.call('connections.decideJob', { job_id, decision: 'drop' })
    expect((await card()).stopped).toBe(0)

    // This runner sends, and never hears back or writes again.
    const sent = Promise.withResolvers()
    let withheld = 0
    server.onSlow = () => ++withheld === 2 && sent.resolve()
    server.fail('slow', { times: 2 })
    await queue('note', ['cut off'])
    await queue('once', ['also cut off'])
    void frame.newRunner().runDue()
    await sent.promise
    await frame.runDue()
    expect((await states()).slice(2)).toEqual(['pending', 'pending'])
    await frame.pass(3 * MINUTE)
    expect([service.notes.length, (await states()).slice(2)]).toEqual([4, ['done', 'unsure']])
  })

  test('a poll resumes from its cursor, and logs only what it brought', async () => {
    const { frame, service, id, card } = await openNotes(dialect)
    Object.assign(service, { notes: ['a', 'b', 'c', 'd'], breaksAt: 'c' })
    await frame.connect('momo', {}, { id, name: 'Polled' })
    await frame.runDue()
    expect([service.pulled, (await card()).problem]).toEqual([['a', 'b'], 'unknown'])
    service.breaksAt = undefined
    await frame.pass(MINUTE)
    await frame.pass(2 * HOUR)
    expect([service.pulled, (await card()).problem]).toEqual([['a', 'b', 'c', 'd'], null])
    expect((await frame.activity()).map(({ count, problem }) => [count, problem])).toEqual([
      [2, null],
      [2, 'unknown'],
    ])
  })
})

test('work backs off, rests as long as it is asked to, and outlasts a week without network', async () => {
  const { shop, frame, server, service, id, queue, states, card } = await openNotes()
  await frame.ask('connections.test', { id })
  server.fail('throttled')
  await queue('once', ['first'])
  await frame.runDue()
  await frame.pass(15_000)
  expect(service.notes).toEqual([])
  await frame.pass(5000)
  expect(service.notes).toEqual(['first'])
  expect(Math.max(...frame.waits)).toBeGreaterThan(400)

  server.fail('down', { times: 99 })
  await queue('note', ['second'])
  const waits = []
  for (await frame.runDue(); (await states())[1] === 'pending'; await frame.pass(waits.at(-1)))
    waits.push((await frame.jobs())[1].due_at - shop.now)
  expect(waits.map((ms) => ms / 1000)).toEqual([10, 60, 300, 1800, 7200, 21_600, 43_200, 86_400])
  server.mend()
  await shop.call('connections.decideJob', { job_id: (await frame.jobs())[1].id, decision: 'retry' })
  await frame.runDue()

  await queue('once', ['third'])
  const closed = await standIn('momo', () => undefined)
  await closed.close()
  const offline = frame.newRunner({ standIns: { momo: closed.origin } })
  for (let half = 0; half < 14; half++) {
    shop.now += 12 * HOUR
    await offline.runDue()
  }
  expect(await card()).toMatchObject({ problem: 'unreachable', waiting: 1, stopped: 0 })
  expect((await frame.activity())[0]).toMatchObject({ problem: 'unreachable', repeats: 14 })
  await shop.call('connections.pause', { id, is_paused: true })
  await frame.pass(HOUR)
  expect(service.notes).toHaveLength(2)
  await shop.call('connections.pause', { id, is_paused: false })
  await frame.runDue()
  expect(service.notes).toEqual(['first', 'second', 'third'])
})

test('what waited in a restored backup may have been sent since, and is not sent blindly', async () => {
  const { shop, frame, service, queue, states } = await openNotes()
  await queue('note', ['sent since', 'never sent'])
  await queue('once', ['a text message'])
  service.notes.push('sent since')
  doubtOutbox(shop.store.sqlite)
  await frame.runDue()
  expect(service.notes).toEqual(['sent since', 'never sent'])
  expect(await states()).toEqual(['done', 'done', 'unsure'])
})

test('a wrong key holds all work until it is mended, a missing right only its own, and no log has a secret', async () => {
  const { shop, frame, server, service, id, queue, states, card } = await openNotes()
  await frame.connect('momo', { secret_key: 'a mistyped key' }, { id })
  await queue('once', ['a'], { subject_id: 'one' })
  await queue('once', ['b'], { subject_id: 'one' })
  await frame.runDue()
  await frame.pass(30 * MINUTE)
  expect([(await card()).problem, server.requests.length]).toEqual(['wrongKey', 1])
  expect((await frame.activity())[0]).toMatchObject({
    detail: '••• was used up',
    calls: [{ method: 'POST', address: 'notes.example/token', status: 401 }],
  })
  await frame.connect('momo', { secret_key: KEY }, { id })
  await frame.runDue()
  expect(service.notes).toEqual(['a', 'b'])

  await frame.connect('momo', { secret_key: '', partner_code: 'Q' }, { id })
  await queue('once', ['bad', 'forbidden', 'c'], { subject_id: 'one' })
  await frame.runDue()
  await frame.pass(HOUR)
  expect((await states()).slice(2)).toEqual(['failed', 'failed', 'done'])
  expect(await card()).toMatchObject({ problem: null, settings: { partner_code: 'Q' } })
  expect(await frame.storedText()).not.toMatch(/secret key|mistyped|access-|refresh-/)

  await queue('once', ['d'])
  await frame.newRunner({ sealer: hubSealer('another computer') }).runDue()
  expect(await card()).toMatchObject({ problem: 'secretLost', waiting: 1 })
  await shop.call('connections.remove', { id })
  expect(await frame.jobs()).toEqual([])
})

test('every service has a connector, and the manual says what it was checked against', () => {
  const connected = FAMILIES.flatMap(({ connectors }) => connectors.map(({ service }) => service))
  expect(connected.toSorted()).toEqual(SERVICES.map(({ id }) => id).sort())
  const manual = readFileSync('docs/connectors.md', 'utf8')
  expect(SERVICES.map(({ name }) => name).filter((name) => !manual.includes(name))).toEqual([])
})

test('each page has its own permission, and keys do not follow a changed address', async () => {
  const shop = await openTestShop()
  const frame = await openFrame(shop)
  const user = async (permission) => ({
    user_id: (await shop.call('staff.save', { name: permission, permissions: [permission] })).id,
  })
  const [seller, connector] = [await user('ql_kenh_ban'), await user('connect_third_party')]
  const momo = { service: 'momo', name: 'MoMo', fields: FIELDS }
  expect((await frame.refused('connections.save', momo, seller)).permission).toBe('connect_third_party')
  const { id } = await frame.ask('connections.save', momo, connector)
  for (const name of ['connections.test', 'connections.hookAddress'])
    expect((await frame.refused(name, { id }, seller)).permission).toBe('connect_third_party')
  expect((await shop.refused('connections.remove', { id }, seller)).permission).toBe('connect_third_party')
  expect(await shop.call('connections.list', {}, seller)).toEqual([])

  // No stand-in plays it, so nothing leaves this computer.
  expect((await frame.refused('connections.test', { id })).message_code).toBe(
    'connections.faults.unreachable',
  )
  expect((await shop.call('connections.activity', {}, seller)).total).toBe(0)
  const bad = await frame.refused('connections.save', { ...momo, fields: { return_url: 'tiemmay' } })
  expect(Object.keys(bad.errors)).toEqual(Object.keys(FIELDS).map((name) => `fields.${name}`))

  const secret = 'a-secret-of-at-least-24-letters'
  const site = { service: 'storefront_webhook', name: 'Web', fields: { page_id: 'web', secret } }
  expect((await frame.refused('connections.save', site, connector)).permission).toBe('ql_kenh_ban')
  await frame.ask('connections.save', site, seller)

  const partner = await frame.connect('fulfilment_partner', {
    partner_id: String(FULFILMENT_PARTNERS[0].partner_id),
    url: 'https://kho.example',
    secret,
  })
  const moved = {
    id: partner,
    service: 'fulfilment_partner',
    name: 'Kho',
    fields: { url: 'https://other.example' },
  }
  expect(Object.keys((await frame.refused('connections.save', moved)).errors)).toEqual(['fields.secret'])
})
