import { NoInput } from '@core/engine/fields'
import { SCAN_COMMAND_NAMES, SCAN_COMMANDS } from '@shared/scanning/commands'
import { desktopCall } from '../ipc/entries'

/** Each command as Code 128: the widths of its bars and gaps, in turn. */
export const commandBarcodes = desktopCall({
  name: 'scanners.commandBarcodes',
  needs: 'staff',
  input: NoInput,
  async run() {
    const { default: bwip } = await import('bwip-js/node')
    return SCAN_COMMAND_NAMES.map((command) => ({
      command,
      widths: bwip.raw('code128', SCAN_COMMANDS[command], {}).flatMap((one) => ('sbs' in one ? one.sbs : [])),
    }))
  },
})
