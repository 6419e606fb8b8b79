import { NoInput } from '@core/engine/fields'
import { task } from '../host/entries'

/** The host announces it as changed whenever the link or the pending work does. */
const status = task({
  name: 'sync.status',
  needs: 'staff',
  public: true,
  input: NoInput,
  run: (_input, { station }) => station.status(),
})

const syncNow = task({
  name: 'sync.now',
  needs: 'staff',
  input: NoInput,
  async run(_input, { station }) {
    const exchanged = await station.sync()
    return { ...exchanged, pending: (await station.status()).pending }
  },
})

export const syncTasks = [status, syncNow]
