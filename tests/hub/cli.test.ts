import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { expect, onTestFinished, test } from 'vitest'
import { runsOnPlainNode } from '../../bin/launcher/plain-node.mjs'
import { runSampan, sampan, startSampan } from '../support/cli'
import { scratchFolder } from '../support/scratch'
import { LOOPBACK, newShop, openComputer } from './computers'

test('hub serve, hub invite, join and sync bring a station’s work to the shop', async () => {
  const main = await newShop()
  const { id, display_id } = await main.order(await main.product('AO'))
  await main.close()
  const server = startSampan(main.folder, ['hub', 'serve', '--host', LOOPBACK, '--port', '0', '--json'])
  onTestFinished(() => server.kill('SIGKILL'))
  const { port } = JSON.parse((await once(createInterface(server.stdout), 'line'))[0])

  const folder = scratchFolder()
  const { invite } = await sampan(main.folder, 'hub', 'invite', '--host', LOOPBACK, '--port', String(port))
  expect(await sampan(folder, 'join', invite)).toMatchObject({ number: '002' })
  await sampan(folder, 'status', '6', display_id)
  expect(await sampan(folder, 'sync')).toMatchObject({ pushed: 1, pending: 0, needs_attention: 0 })
  expect(await sampan(main.folder, 'hub', 'deny', '2')).toMatchObject([
    { number: '002', holds_confidential: false },
  ])

  server.kill('SIGTERM')
  expect(await once(server, 'close')).toEqual([0, null])
  expect(await runSampan(folder, 'sync')).toMatchObject({ code: 1, json: undefined })
  expect(await (await openComputer(main.folder)).rows('orders')).toMatchObject([{ id, status: 6 }])
})

test.each([
  ['hub serve --database postgres://db/shops', true],
  ['--data hub --json hub invite --database=postgres://db/shops --host h', true],
  ['hub serve --port 7420', false],
  ['hub move --database postgres://db/shops --host h', false],
  ['hub --user Lan snapshot --database postgres://db/shops', false],
  ['--data hub call --database', false],
])('%s needs no Electron: %s', (line, expected) => {
  expect(runsOnPlainNode(line.split(' '))).toBe(expected)
})
