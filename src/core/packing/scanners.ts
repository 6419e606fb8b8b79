import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { DEVICE_KINDS } from '@shared/scanning/scan'
import { WEIGHT_UNITS } from '@shared/scanning/weight'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id, NoInput, says, text } from '../engine/fields'

const UsbId = Code.nullable().default(null)

export const listScanners = query({
  name: 'scanners.list',
  needs: 'staff',
  reads: ['scanners'],
  input: NoInput,
  run: (db) => db.selectFrom('scanners').selectAll().orderBy('id').execute(),
})

export const addScanner = command({
  name: 'scanners.add',
  kind: 'local',
  needs: Can.ManageSettings,
  input: z.strictObject({
    path: text(250)
      .regex(/^(COM\d{1,3}|\/.+)$/i, says('scanning.errors.notAPort'))
      .overwrite((path) => (path.startsWith('/') ? path : path.toUpperCase())),
    baud_rate: z.int().min(300).max(921_600),
    kind: z.enum(DEVICE_KINDS).default('scanner'),
    unit: z.enum(WEIGHT_UNITS).default('kg'),
    vendor_id: UsbId,
    product_id: UsbId,
    serial_number: UsbId,
  }),
  async run(tx, input, context) {
    // A device is known by its maker's and its model's ids together; half of that key names nothing.
    if ((input.vendor_id === null) !== (input.product_id === null)) {
      throw fieldRefusal('path', 'scanning.errors.extensionNotConnected')
    }
    const same = await tx.selectFrom('scanners').select('id').where('path', '=', input.path).execute()
    if (same.length > 0) throw fieldRefusal('path', 'scanning.errors.alreadyAdded', { port: input.path })
    const id = context.newId()
    await tx
      .insertInto('scanners')
      .values({ id, ...input })
      .execute()
    return { id }
  },
})

export const removeScanner = command({
  name: 'scanners.remove',
  kind: 'local',
  needs: Can.ManageSettings,
  input: z.strictObject({ scanner_id: Id }),
  async run(tx, { scanner_id }) {
    await tx.deleteFrom('scanners').where('id', '=', scanner_id).execute()
    return { id: scanner_id }
  },
})
