import { Refusal, refusal } from '@shared/failure'
import type { Endpoint } from '@shared/rpc'
import { isDamage } from '../db/structure'
import { requireEntry } from '../host/registry'
import { markDamaged } from './condition'

/** Remembers that a call met damage, so that the next start offers recovery. A shop that opened damaged takes no commands. */
export function guardAgainstDamage(host: Endpoint, folder: string, isDamaged: boolean): Endpoint {
  return {
    subscribe: host.subscribe,
    async call(name, input, options) {
      const mayWrite = isDamaged && ['command', 'task'].includes(requireEntry(name).type)
      if (mayWrite && !/^(signIn|credentials|backups)\./.test(name)) throw refusal('faults.damaged')
      try {
        return await host.call(name, input, options)
      } catch (error) {
        const isFromLane = error instanceof Refusal && error.failure.message_code === 'faults.damaged'
        if (isFromLane || isDamage(error)) markDamaged(folder)
        throw error
      }
    },
  }
}
