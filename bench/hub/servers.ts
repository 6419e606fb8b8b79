import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { appRoot } from '@main/paths'

export const LOOPBACK = '127.0.0.1'

export interface Server {
  port: number
  stop(): Promise<void>
}

/** `sampan hub serve` on the computer's own Node, once it is listening. */
export async function serve(...args: string[]): Promise<Server> {
  const command = ['hub', 'serve', ...args, '--host', LOOPBACK, '--port', '0', '--json']
  const child = spawn('node', [join(appRoot, 'bin', 'sampan.mjs'), ...command], {
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const ended = once(child, 'close')
  for await (const line of createInterface(child.stdout)) {
    return {
      port: JSON.parse(line).port,
      async stop() {
        child.kill()
        await ended
      },
    }
  }
  throw new Error('The hub did not start')
}
