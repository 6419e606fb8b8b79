import type { Api } from '@main/ipc/registry'
import { appRoot } from '@main/paths'
import type { Channel, WireMessage } from '@shared/rpc'
import { _electron, type ElectronApplication, type Page } from 'playwright'

const PATIENCE_MS = 30_000

export interface OpenApp {
  electron: ElectronApplication
  page: Page
}

export async function openElectron(args: readonly string[]): Promise<OpenApp> {
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env as Record<string, string>
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const electron = await _electron.launch({
    executablePath: process.execPath,
    args: [...args, ...sandbox],
    env,
  })
  const page = await electron.firstWindow()
  page.setDefaultTimeout(PATIENCE_MS)
  return { electron, page }
}

/** Starts the app, and waits until the order list shows its first rows. */
export async function openApp(folder: string): Promise<OpenApp> {
  const app = await openElectron([appRoot, `--data=${folder}`])
  try {
    await app.page.waitForFunction(() =>
      [...document.querySelectorAll('.data-cell')].some((cell) => /\d/.test(cell.textContent)),
    )
    return app
  } catch (error) {
    await app.electron.close()
    throw error
  }
}

/** Calls as a screen does. The time is taken in the page, so it covers IPC and not the test driver. */
export function timedCall<Name extends keyof Api>(
  page: Page,
  name: Name,
  input: Api[Name]['input'],
): Promise<{ ms: number; result: Api[Name]['result'] }> {
  const isWindowOfList = typeof input === 'object' && 'offset' in input
  const call: { name: string; input: unknown; as_json: boolean } = { name, input, as_json: isWindowOfList }
  return page.evaluate((sent) => {
    const scope = window as unknown as { sampan: Channel; onAnswer?(message: WireMessage): void }
    // The bridge cannot drop a listener, so all calls share one.
    if (!scope.onAnswer) scope.sampan.onMessage((message) => scope.onAnswer?.(message))
    return new Promise<{ ms: number; result: never }>((resolve, reject) => {
      const ticket = Math.random()
      const start = performance.now()
      scope.onAnswer = (message) => {
        if (message.type === 'event' || message.ticket !== ticket) return
        if (message.type === 'failure') reject(new Error(JSON.stringify(message.failure)))
        if (message.type !== 'result') return
        const result = sent.as_json ? JSON.parse(message.result as string) : message.result
        resolve({ ms: performance.now() - start, result: result as never })
      }
      scope.sampan.send({ type: 'call', ticket, ...sent })
    })
  }, call)
}
