import { parseInput } from '@core/engine/admit'
import { runQuery } from '@core/engine/run-query'
import { openSession } from '@core/engine/session'
import { Writer } from '@main/db/writer'
import { requireEntry } from '@main/host/registry'
import { createBroadcast } from '@shared/rpc'
import { v7 } from 'uuid'
import { onTestFinished } from 'vitest'

/** A shop that answers commands, queries and tasks in this thread, as its host would. */
export function openHost(file = ':memory:') {
  const events = createBroadcast()
  const writer = Writer.open(file, {
    onCommit: (tables) => events.emit({ type: 'changed', tables, queries: [] }),
  })
  async function call(name, input = {}, { user_id = undefined } = {}) {
    const entry = requireEntry(name)
    const request = { id: v7(), user_id, at: Date.now(), input }
    if (entry.type === 'command') return writer.run(entry, request)
    if (entry.type === 'query') return runQuery(writer.db, entry, request)
    await openSession(writer.db, user_id, entry.needs)
    return entry.run(parseInput(entry.input, input), {
      call: (inner, innerInput, options) => call(inner, innerInput, { user_id, ...options }),
    })
  }
  onTestFinished(() => writer.close())
  return { call, subscribe: events.subscribe, db: writer.db, close: () => writer.close() }
}

/** The code of a refusal, be it a field's; or 'done'. */
export function outcome(calling) {
  return calling.then(
    () => 'done',
    (error) => {
      if (!error.failure) throw error
      const { message_code, errors, permission } = error.failure
      return message_code ?? permission ?? (errors ? Object.values(errors)[0].message_code : 'cancelled')
    },
  )
}
