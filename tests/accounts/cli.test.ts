import { once } from 'node:events'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startSampan } from '../support/cli'
import { scratchFolder } from '../support/scratch'
import { openTestShop } from '../support/shop'

async function run(folder, env, ...args) {
  const child = startSampan(folder, [...args, '--json'], env)
  const read = async (stream) => Buffer.concat(await stream.toArray()).toString()
  const [stdout, stderr, [code]] = await Promise.all([
    read(child.stdout),
    read(child.stderr),
    once(child, 'close'),
  ])
  return { code, stderr, json: stdout ? JSON.parse(stdout) : undefined }
}

test('once a shop has a password, the command line needs a user and theirs', async () => {
  const folder = scratchFolder()
  const shop = await openTestShop('sqlite', {
    file: join(folder, 'shop.sqlite'),
    settings: { language: 'en' },
  })
  await shop.close()
  const whoAmI = (env, ...args) => run(folder, env, 'call', 'shop.current', ...args)

  const { json: first } = await run(folder, { SAMPAN_NEW_PASSWORD: 'first password' }, 'password')
  expect(await whoAmI({})).toEqual({
    code: 1,
    stderr: expect.stringContaining('SAMPAN_PASSWORD'),
    json: undefined,
  })
  const recovery = { SAMPAN_RECOVERY_CODE: first.recovery_code, SAMPAN_NEW_PASSWORD: 'second password' }
  expect((await run(folder, recovery, 'recover')).code).toBe(0)
  const [old, renewed] = await Promise.all(
    ['first password', 'second password'].map((SAMPAN_PASSWORD) =>
      whoAmI({ SAMPAN_PASSWORD }, '--user', 'owner'),
    ),
  )
  expect([old.code, old.stderr, renewed.json.user.name]).toEqual([1, 'Wrong password.\n', 'Owner'])
})
