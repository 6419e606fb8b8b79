import { text } from '@core/engine/fields'
import { TABLE_CLASSES } from '@core/tables'
import { z } from 'zod'
import { desktopCall } from '../ipc/entries'

export const joinCall = desktopCall({
  name: 'sharing.join',
  needs: 'admin',
  withoutShop: true,
  input: z.strictObject({ invite: text(4000), name: text(250).optional() }),
  async run(input, { folder, progress, signal, whileShopClosed, emit }) {
    const { joinShop } = await import('./join')
    const station = await joinShop(input, { folder, progress, signal, whileClosed: whileShopClosed })
    emit({ type: 'changed', tables: Object.keys(TABLE_CLASSES), queries: [] })
    return station
  },
})
