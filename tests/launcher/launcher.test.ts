import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { smallCheckout } from './checkout'

const SOON = { timeout: 60_000 }
// The stand-ins are shell scripts, and the last resort for a runtime is a build for this platform alone.
const onLinux = describe.runIf(process.platform === 'linux' && process.arch === 'x64')

onLinux('preparing a checkout', () => {
  test('installs and builds once, and leaves standard output to the command', async () => {
    const checkout = smallCheckout()
    expect(await checkout.run(['list', 'a b'])).toMatchObject({ code: 0, stdout: 'conda list a b\n' })
    expect(await checkout.run()).toEqual({ code: 0, stdout: 'conda\n', stderr: '' })
    expect(checkout.steps()).toEqual(['install', 'build'])
  })

  test('installs again when the lock file names another version', async () => {
    const checkout = smallCheckout()
    await checkout.run()
    checkout.write('package-lock.json', '{"packages": {"node_modules/tool": {"version": "2.0.0"}}}')
    await checkout.run()
    expect(checkout.steps()).toEqual(['install', 'build', 'install', 'build'])
  })

  test('a second command waits for the first one’s build', async () => {
    const checkout = smallCheckout()
    checkout.write('hold', '')
    const first = checkout.start()
    await expect.poll(checkout.steps, SOON).toContain('build')
    const second = checkout.start()
    await expect.poll(() => second.output.stderr, SOON).toContain('Waiting')
    rmSync(checkout.path('hold'))
    expect([(await first.ended).code, (await second.ended).code]).toEqual([0, 0])
    expect(checkout.steps()).toEqual(['install', 'build'])
  })

  test('a file saved during a build is in the next one', async () => {
    const checkout = smallCheckout()
    checkout.write('hold', '')
    const first = checkout.start()
    await expect.poll(checkout.steps, SOON).toContain('build')
    checkout.write('src/cli.js', 'console.log("newer")')
    rmSync(checkout.path('hold'))
    await first.ended
    expect((await checkout.run()).stdout).toBe('newer\n')
  })

  test('takes over the lock of a launcher that is gone', async () => {
    const checkout = smallCheckout()
    checkout.write('.cache/building', String(spawnSync('true').pid))
    expect((await checkout.run()).code).toBe(0)
  })

  test('never runs an old build in place of one that failed', async () => {
    const checkout = smallCheckout()
    await checkout.run()
    checkout.write('src/cli.js', 'broken')
    for (const outcome of [await checkout.run(), await checkout.run()]) {
      expect(outcome).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('build failed') })
    }
  })

  test('says so, without a stack, when npm is missing', async () => {
    const checkout = smallCheckout()
    rmSync(checkout.path('path/npm'))
    const { code, stderr } = await checkout.run()
    expect([code, stderr.trim().split('\n').at(-1)]).toEqual([
      1,
      'npm could not be started: spawn npm ENOENT',
    ])
  })
})

onLinux('choosing a runtime', () => {
  function withElectronPackage(installer) {
    const checkout = smallCheckout()
    checkout.write('registry/electron/package.json', '{}')
    checkout.write('registry/electron/install.js', installer)
    checkout.runtime('registry/electron/dist', 'official')
    return checkout
  }
  const download = 'require("fs").writeFileSync(__dirname + "/path.txt", "electron")'

  test('the override comes first, then the official one, then the cached one', async () => {
    const checkout = withElectronPackage(download)
    checkout.runtime('mine', 'override')
    expect((await checkout.run()).stdout).toBe('conda\n')
    checkout.write('node_modules/electron/path.txt', 'electron')
    expect((await checkout.run()).stdout).toBe('official\n')
    const env = { ELECTRON_OVERRIDE_DIST_PATH: checkout.path('mine') }
    expect((await checkout.run([], env)).stdout).toBe('override\n')
  })

  test('an override that points nowhere is refused', async () => {
    const checkout = smallCheckout()
    const outcome = await checkout.run([], { ELECTRON_OVERRIDE_DIST_PATH: checkout.path('nowhere') })
    expect(outcome).toMatchObject({ code: 1, stderr: expect.stringContaining('nowhere/electron') })
  })

  test('with none installed, the official one is downloaded', async () => {
    const checkout = withElectronPackage(download)
    rmSync(checkout.path('cache'), { recursive: true })
    expect((await checkout.run()).stdout).toBe('official\n')
  })

  test('when that fails it says so, and refuses a conda package with another checksum', async () => {
    const checkout = withElectronPackage('process.exit(1)')
    rmSync(checkout.path('cache'), { recursive: true })
    checkout.program('path/micromamba', `echo '{"result": {"pkgs": [{"url": "x", "sha256": "0"}]}}'`)
    const { code, stderr } = await checkout.run()
    expect(code).toBe(1)
    expect(stderr).toMatch(/download failed.*conda-forge.*not the one.*ELECTRON_OVERRIDE_DIST_PATH/s)
  })

  test('a missing library is named, with the command that installs it', async () => {
    const checkout = smallCheckout()
    checkout.program('cache/sampan/electron-41.1.0/electron', 'exit 127')
    checkout.program('path/ldd', 'echo "  libnss3.so => not found"; echo "  libc.so.6 => /lib/libc.so.6"')
    const { code, stderr } = await checkout.run()
    expect(code).toBe(1)
    expect(stderr).toMatch(
      /not installed: libnss3\.so\.\n.*sudo (apt-get install|dnf install|pacman -S) .*nss/s,
    )
  })
})

onLinux('ending', () => {
  test('the command’s exit code is the launcher’s', async () => {
    const checkout = smallCheckout()
    checkout.write('src/cli.js', 'process.exitCode = 2')
    expect((await checkout.run()).code).toBe(2)
  })

  test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])(
    '%s to the launcher lets the command wind up',
    async (signal) => {
      const checkout = smallCheckout()
      checkout.write(
        'src/cli.js',
        `const work = setTimeout(() => console.log('left behind'), 20_000)
       const stop = () => { clearTimeout(work); console.log('stopped') }
       process.on('SIGINT', stop).on('SIGTERM', stop)
       console.log('working')`,
      )
      const { child, output, ended } = checkout.start()
      await expect.poll(() => output.stdout, SOON).toBe('working\n')
      child.kill(signal)
      expect((await ended).stdout).toBe('working\nstopped\n')
    },
  )
})

test('the lock file names no registry, so that any mirror can serve it', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([])
})
