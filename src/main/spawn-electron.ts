import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process'
import { appRoot } from './paths'

/** Starts Sampan's main process on the runtime that this process runs on. */
export function spawnElectron(args: readonly string[], stdio: StdioOptions): ChildProcess {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env
  // Chromium refuses to start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  // A packaged executable finds its own archive.
  const app = appRoot.endsWith('.asar') ? [] : [appRoot]
  // On macOS a utility process runs as a helper program, so it is told which one is the app.
  return spawn(env.SAMPAN_EXECUTABLE ?? process.execPath, [...app, ...sandbox, ...args], { env, stdio })
}
