import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process'
import { appRoot } from '@main/paths'

/** Starts Sampan's main process on the runtime that the command line itself runs on. */
export function spawnElectron(args: readonly string[], stdio: StdioOptions): ChildProcess {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env
  // Chromium refuses to start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  // A packaged executable finds its own archive.
  const app = appRoot.endsWith('.asar') ? [] : [appRoot]
  return spawn(process.execPath, [...app, ...sandbox, ...args], { env, stdio })
}
