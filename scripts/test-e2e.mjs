import { spawnSync } from 'node:child_process'
import { prepareCheckout } from '../bin/launcher/checkout.mjs'
import { LaunchError, launch } from '../bin/launcher/launch-error.mjs'
import { projectRoot } from '../bin/launcher/paths.mjs'
import { run, usableRuntime } from '../bin/launcher/run.mjs'

await launch(async () => {
  await prepareCheckout()
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)]
  const options = { cwd: projectRoot, env: { ...process.env, SAMPAN_ELECTRON: usableRuntime() } }
  const hasVirtualDisplay = !spawnSync('xvfb-run', ['--help']).error
  if (hasVirtualDisplay) {
    return run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', process.execPath, ...playwright], options)
  }
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new LaunchError(
      'These tests need a display. Install one with:\n\n  sudo apt-get install xvfb xauth\n',
    )
  }
  return run(process.execPath, playwright, options)
})
