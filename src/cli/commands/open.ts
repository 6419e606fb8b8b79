import { once } from 'node:events'
import { spawnElectron } from '@main/spawn-electron'
import { terminal } from '../language'
import { Exit } from '../session'

export async function openApp(folder: string, electronArgs: readonly string[]): Promise<void> {
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY
  if (!hasDisplay && !electronArgs.some((argument) => argument.startsWith('--ozone-platform'))) {
    console.error(terminal.t('cli.noDisplay'))
    process.exitCode = Exit.Refused
    return
  }
  const app = spawnElectron([`--data=${folder}`, ...electronArgs], 'inherit')
  process.on('SIGINT', () => app.kill()).on('SIGTERM', () => app.kill())
  const [code] = await once(app, 'exit')
  process.exitCode = code ?? Exit.Refused
}
