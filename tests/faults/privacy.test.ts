import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { log, logFiles, startLog } from '@main/faults/log'
import { saveSupportBundle } from '@main/faults/support-bundle'
import { hubSealer, openSecrets, secretsFolder } from '@main/secrets'
import { toFailure } from '@shared/failure'
import Database from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { newShop, unzip } from '../backup/shop'
import { scratchFolder } from '../support/scratch'

const BUYER = {
  bill_full_name: 'Nguyen Thi Hoa',
  bill_phone_number: '0912345678',
  full_address: '12 Lê Lợi, Quận 1',
}
const TOKEN = 'sk_live_9f8e7d6c5b4a'
const noKeychain = async () => undefined

function thrownBy(work) {
  try {
    work()
  } catch (error) {
    return error
  }
}

test('faults that quote customers and keys leave none of them in the logs or the support bundle', async () => {
  const shop = await newShop()
  await shop.sell(BUYER)
  await openSecrets(shop.folder, noKeychain).set('carrier', TOKEN)
  const out = scratchFolder()
  const drive = join(out, 'Nguyen Thi Hoa')
  mkdirSync(drive)
  await shop.call('backups.configure', { file: drive })
  await shop.call('backups.run')
  rmSync(drive, { recursive: true })
  await shop.call('backups.run').catch(() => {})

  const sqlite = new Database(':memory:').exec(
    'create table buyers (phone unique); insert into buyers values (1)',
  )
  const faults = [
    thrownBy(() => JSON.parse(`${BUYER.bill_full_name} ${TOKEN}`)),
    thrownBy(() => readFileSync(join(out, `${BUYER.bill_phone_number}.xlsx`))),
    thrownBy(() => sqlite.exec(`select "${BUYER.bill_full_name}" from buyers`)),
    thrownBy(() => sqlite.exec('insert into buyers values (1)')),
    new Error(`Cannot ship\n    at ${BUYER.full_address} (${BUYER.bill_phone_number}:1:1)`, {
      cause: new Error(TOKEN),
    }),
    Object.assign(new Error('refused'), {
      code: TOKEN,
      name: BUYER.bill_full_name,
      headers: { authorization: TOKEN },
    }),
  ]
  for (const fault of faults) toFailure(fault)
  log.error('carrier.failed', BUYER, { ...BUYER, token: TOKEN, attempt: 3, entry: 'orders.create' })
  log.info(`sold to ${BUYER.bill_full_name}`)

  const file = join(out, 'support.zip')
  await saveSupportBundle(shop.folder, file, new AbortController().signal)
  const files = unzip(file)
  expect(Object.keys(files).sort()).toEqual(['facts.json', 'logs/sampan.log'])
  expect(files['logs/sampan.log']).toEqual(readFileSync(logFiles(shop.folder)[0]))
  const everything = Buffer.concat(Object.values(files)).toString()
  for (const word of [
    'Nguyen',
    'Hoa',
    '0912345678',
    'Lê Lợi',
    'sk_live',
    'Tiệm Mây',
    'tiem-may',
    shop.folder,
    out,
    process.cwd(),
  ])
    expect(everything).not.toContain(word)
  // What is left is still enough to find the fault.
  for (const clue of [
    'SyntaxError',
    'ENOENT',
    'UNIQUE constraint failed: buyers.phone',
    'privacy.test.ts:',
    '"attempt":3',
    'orders.create',
    'backup.made',
  ])
    expect(everything).toContain(clue)
  expect(JSON.parse(files['facts.json']).backups.failed_with).toBe('backups.errors.noFolder')
})

test('the log keeps five files of a megabyte, newest first', () => {
  const folder = scratchFolder()
  startLog(folder, 'test')
  const padding = Object.fromEntries(Array.from({ length: 500 }, (_, place) => [`field${place}`, place]))
  for (let line = 0; line < 1000; line++) log.info('filler', { ...padding, line })
  expect(readdirSync(join(folder, 'logs'))).toHaveLength(5)
  const lines = logFiles(folder)
    .reverse()
    .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
    .map((json) => JSON.parse(json).line)
  expect(lines[0]).toBeGreaterThan(0)
  expect(lines).toEqual(lines.map((_, place) => 1000 - lines.length + place))
  for (const file of logFiles(folder)) expect(statSync(file).size).toBeLessThan(1_010_000)
})

test('secrets say how they are kept, move under a keychain when one appears, and open nowhere else', async () => {
  const folder = scratchFolder()
  const stored = () =>
    readdirSync(secretsFolder(folder))
      .map((name) => readFileSync(join(secretsFolder(folder), name), 'utf8'))
      .join()
  const bare = openSecrets(folder, noKeychain)
  await bare.set('../carrier', TOKEN)
  const sealed = await bare.seal(TOKEN)
  expect(await bare.protection()).toBe('none')
  expect(stored() + sealed).not.toContain(TOKEN)
  const { plain } = JSON.parse(readFileSync(join(secretsFolder(folder), 'master-key.json'), 'utf8'))

  const forgetful = async (action) => (action === 'wrap' ? 'lost' : undefined)
  expect(await openSecrets(folder, forgetful).protection()).toBe('none')
  const reversing = async (_action, text) => [...text].reverse().join('')
  expect(await openSecrets(folder, reversing).protection()).toBe('system')
  expect(stored()).not.toContain(plain)
  expect(await openSecrets(folder, reversing).get('../carrier')).toBe(TOKEN)
  await expect(openSecrets(folder, noKeychain).get('../carrier')).rejects.toThrow('secrets.locked')

  expect(await openSecrets(scratchFolder(), noKeychain).unseal(sealed)).toBeUndefined()
  expect(await bare.unseal(sealed.slice(0, -4))).toBeUndefined()
  bare.delete('../carrier')
  expect(await bare.get('../carrier')).toBeUndefined()
})

test('with a passphrase no key is stored, and hubs that share it read each other’s secrets', async () => {
  vi.stubEnv('SAMPAN_SECRET_KEY', 'a long passphrase')
  const folder = scratchFolder()
  const secrets = openSecrets(folder, noKeychain)
  const sealed = await secrets.seal(TOKEN)
  expect([await secrets.protection(), readdirSync(folder)]).toEqual(['passphrase', []])
  expect([await hubSealer().unseal(sealed), await hubSealer('another').unseal(sealed)]).toEqual([
    TOKEN,
    undefined,
  ])
  expect(await hubSealer('').protection()).toBe('none')
})
