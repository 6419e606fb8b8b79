import { spawnSync } from 'node:child_process'
import { copyFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { databaseFile } from '@main/paths'
import { v7 } from 'uuid'
import { expect, onTestFinished, test } from 'vitest'
import { hold, newShop, read } from '../backup/shop'
import { asReleased } from '../support/released'
import { scratchFolder } from '../support/scratch'
import { startHostProcess } from './host'

/** A 12 MB filesystem that only the host's own process sees, and which ends with it. */
const smallDisk = (disk, then = 'true') => [
  'unshare',
  '-rm',
  'sh',
  '-c',
  `mount -t tmpfs -o size=12m none "$0" && ${then} && exec "$@"`,
  disk,
]
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', 'tests']).status === 0

function fill(file) {
  expect(() => writeFileSync(file, Buffer.alloc(13 * 2 ** 20))).toThrow('ENOSPC')
}

async function closedShop() {
  const shop = await newShop()
  await shop.close()
  const sale = () => ({
    id: v7(),
    items: [{ ...shop.items[0], price: 100_000 }],
    tenders: [{ method: 'cash', amount: 100_000 }],
  })
  return { ...shop, sale }
}

async function start(folder, through) {
  const host = await startHostProcess(folder, { through, env: { TMPDIR: scratchFolder() } })
  onTestFinished(host.kill)
  return host
}

/** Returns how many sales went through, and the one that did not. */
async function sellUntilRefused(host, sale) {
  for (let count = 0; count < 500; count++) {
    const input = sale()
    const failure = await host.call('counter.sell', input).then(
      () => undefined,
      (error) => error.failure,
    )
    if (failure) return { count, input, failure }
  }
  throw new Error('The disk never filled')
}

async function expectSales(host, count) {
  expect(await host.call('orders.list')).toHaveLength(count)
  expect((await host.call('catalog.listVariations'))[0].actual_remain_quantity).toBe(1000 - count)
  expect((await host.call('money.balances')).find(({ type }) => type === 'cash').balance).toBe(
    count * 100_000,
  )
  expect(await host.call('shop.check')).toEqual({ ok: true, problems: [] })
}

test.runIf(canMount)(
  'on a full disk a sale is refused whole and in plain words, and goes through once there is room',
  async () => {
    const { folder, sale } = await closedShop()
    const disk = scratchFolder()
    const host = await start(disk, smallDisk(disk, `cp '${databaseFile(folder)}' "$0"`))
    const inside = `/proc/${host.pid}/root${disk}`
    await host.call('counter.sell', sale())
    fill(join(inside, 'holiday-video'))

    const { count, input, failure } = await sellUntilRefused(host, sale)
    expect(failure).toEqual({ success: false, message_code: 'errors.diskFull' })
    await expectSales(host, 1 + count)
    expect(await host.call('backups.worries')).toEqual(['diskLow'])
    await expect(host.call('backups.run')).rejects.toThrow('noRoom')
    // Another disk still takes a backup.
    expect(await host.call('backups.save', { file: join(scratchFolder(), 'copy.sampan') })).toMatchObject({
      orders: 1 + count,
    })

    rmSync(join(inside, 'holiday-video'))
    expect((await host.call('counter.sell', input)).display_id).toBe(String(10010000002 + count))
    await expectSales(host, 2 + count)
  },
)

test.runIf(canMount)(
  'a disk that is full at the start is not taken for damage, and no migration runs without its backup',
  async () => {
    const { folder } = await closedShop()
    const disk = scratchFolder()
    const setUp = `cp '${asReleased(databaseFile(folder), 40)}' "$0/shop.sqlite" && head -c 400000 /dev/zero > "$0/small" && { cat /dev/zero > "$0/large"; true; }`
    const host = await start(disk, smallDisk(disk, setUp))
    const inside = `/proc/${host.pid}/root${disk}`
    await expect(host.call('shop.current')).rejects.toThrow('errors.diskFull')
    rmSync(join(inside, 'small'))
    await expect(host.call('shop.current')).rejects.toThrow('errors.diskFull')
    expect(readdirSync(inside).filter((name) => /\.bak|condition/.test(name))).toEqual([])
    const copy = join(scratchFolder(), 'copy')
    copyFileSync(databaseFile(inside), copy)
    expect(read(copy, 'pragma user_version')).toEqual([40])

    rmSync(join(inside, 'large'))
    expect((await host.call('shop.current')).shop.name).toBe('Tiệm Mây')
    expect(readdirSync(inside)).toContain('shop.sqlite.format-40.bak')
  },
)

test.runIf(process.platform !== 'win32')(
  'at a limit on the size of files, no sale is half written',
  async () => {
    const { folder, sale } = await closedShop()
    const blocks = Math.ceil(statSync(databaseFile(folder)).size / 512) + 100
    const host = await start(folder, ['sh', '-c', `trap '' XFSZ; ulimit -f ${blocks} && exec "$@"`, 'sh'])
    const { count, failure } = await sellUntilRefused(host, sale)
    expect(count).toBeGreaterThan(0)
    expect(failure.message_code).toBe('faults.cannotWrite')
    await host.kill()
    await expectSales(await hold(folder), count)
  },
)
