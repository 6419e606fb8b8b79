import { readdir, readFile } from 'node:fs/promises'
import { NoInput } from '@core/engine/fields'
import { Can } from '@shared/permissions'
import type { WebContents } from 'electron'
import { desktopCall } from '../ipc/entries'
import { listPorts } from '../scanning/ports'

const USB_DEVICES = '/dev/usb'

interface Found {
  /** What to store: a queue's system name, or a path. */
  value: string
  /** What people know it by, if anything. */
  label: string
}

async function findQueues(page: WebContents): Promise<Found[]> {
  const queues = await page.getPrintersAsync().catch(() => [])
  return queues.map(({ name, displayName }) => ({ value: name, label: displayName || name }))
}

async function findPorts(): Promise<Found[]> {
  const ports = await listPorts()
  // Linux lists dozens of built-in ports that lead nowhere.
  const likely = ports.filter(({ path }) => !/^\/dev\/ttyS([2-9]|\d\d)$/.test(path))
  return likely.map(({ path, manufacturer }) => ({ value: path, label: manufacturer ?? '' }))
}

async function findDevices(): Promise<Found[]> {
  const entries = await readdir(USB_DEVICES, { withFileTypes: true }).catch(() => [])
  const printers = entries.filter((entry) => entry.isCharacterDevice() && /^lp\d+$/.test(entry.name))
  return Promise.all(
    printers.map(async ({ name }) => {
      const identity = await readFile(`/sys/class/usbmisc/${name}/device/ieee1284_id`, 'utf8').catch(() => '')
      return { value: `${USB_DEVICES}/${name}`, label: /(?:MDL|MODEL):([^;]*)/.exec(identity)?.[1] ?? '' }
    }),
  )
}

/** What is installed in or plugged into this computer. The network is not searched. */
export const discover = desktopCall({
  name: 'printing.discover',
  needs: Can.ManagePrinting,
  input: NoInput,
  async run(_input, { window }) {
    const [system, serial, device] = await Promise.all([
      findQueues(window.webContents),
      findPorts(),
      findDevices(),
    ])
    return { system, serial, device, has_device_files: process.platform === 'linux' }
  },
})
