import { stat } from 'node:fs/promises'
import type { Scanner } from '@core/packing/tables'

export interface ListedPort extends Pick<Scanner, 'path' | 'vendor_id' | 'product_id' | 'serial_number'> {
  manufacturer: string | null
}

export async function listPorts(): Promise<ListedPort[]> {
  const { SerialPort } = await import('serialport')
  // Listing needs udev on Linux. Without it, a port can still be typed in.
  const ports = await SerialPort.list().catch(() => [])
  return ports.map((port) => ({
    path: port.path,
    manufacturer: port.manufacturer ?? null,
    vendor_id: port.vendorId ?? null,
    product_id: port.productId ?? null,
    serial_number: port.serialNumber ?? null,
  }))
}

/** Where a scanner is now. Another USB socket gives it another port, and may give its port to a scale. */
export function locate(
  scanner: Scanner,
  ports: readonly ListedPort[],
  taken: readonly string[] = [],
): string | undefined {
  if (scanner.vendor_id === null) return scanner.path
  // Cheap scanners and scales share one USB chip with no serial number, so only their ports tell them apart.
  const isAnothers = (port: ListedPort): boolean =>
    taken.includes(port.path) && port.path !== scanner.path && !/^[^&]+$/.test(port.serial_number ?? '')
  const alike = ports.filter(
    (port) =>
      port.vendor_id === scanner.vendor_id && port.product_id === scanner.product_id && !isAnothers(port),
  )
  const same = alike.filter((port) => port.serial_number === scanner.serial_number)
  if (same.some((port) => port.path === scanner.path)) return scanner.path
  if (same.length === 1) return same[0]?.path
  // Windows makes up a serial number from the socket for a device that has none.
  if (alike.length === 1 && scanner.serial_number?.includes('&')) return alike[0]?.path
  return undefined
}

/** Something that changes when the device behind a port goes away or is replaced. */
export async function deviceStamp(path: string): Promise<string | undefined> {
  if (!path.startsWith('/')) return (await listPorts()).find((port) => port.path === path)?.path
  const device = await stat(path).catch(() => undefined)
  return device && `${device.rdev}:${device.ino}`
}
