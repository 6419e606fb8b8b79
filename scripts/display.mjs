import { spawnSync } from 'node:child_process'
import { LaunchError } from '../bin/launcher/launch-error.mjs'
import { projectRoot } from '../bin/launcher/paths.mjs'
import { run, usableRuntime } from '../bin/launcher/run.mjs'

/**
 * Runs a program that opens the app: on a virtual display where there is one, so that no window takes the
 * focus. SAMPAN_ELECTRON tells it where Electron is.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [more] more of its environment
 * @returns {Promise<number>} its exit code
 */
export function runWithDisplay(program, args, more = {}) {
  const options = { cwd: projectRoot, env: { ...process.env, ...more, SAMPAN_ELECTRON: usableRuntime() } }
  if (process.platform !== 'linux') return run(program, args, options)
  if (!spawnSync('xvfb-run', ['--help']).error) {
    return run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', program, ...args], options)
  }
  if (process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return run(program, args, options)
  throw new LaunchError('This needs a display. Install one with:\n\n  sudo apt-get install xvfb xauth\n')
}
