import type { Roster } from '@core/accounts/entries'
import { parseInput } from '@core/engine/admit'
import { refusal } from '@shared/failure'
import type { CallOptions, Endpoint } from '@shared/rpc'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { changesRoster, readRoster, refuseInternalCall } from './roster'

const SIGN_IN_CALL = 'gate.signIn'
const RECOVER_CALL = 'gate.recover'

const Login = z.strictObject({ user: z.string().optional(), password: z.string().optional() })
export type Login = z.input<typeof Login>

export interface Gate extends Endpoint {
  /** Stops following the shop's changes. */
  leave(): void
}

/**
 * One outside caller's way to a shop. Once the shop has passwords, every call is made as the user whose password
 * was given on this gate, whoever the caller names.
 */
export function openGate(shop: Endpoint): Gate {
  let roster: Promise<Roster | null> | undefined
  /** Without passwords, a user who is only named. */
  let named: string | undefined
  let proven: string | undefined
  const leave = shop.subscribe((event) => {
    if (changesRoster(event)) roster = undefined
  })

  function currentRoster(): Promise<Roster | null> {
    roster ??= readRoster(shop).catch((error) => {
      roster = undefined
      throw error
    })
    return roster
  }

  async function signIn({ user: name, password }: Login): Promise<void> {
    named = undefined
    proven = undefined
    const found = await currentRoster()
    if (!found) return
    const user = found.users.find((one) => name !== undefined && codeKey(one.name) === codeKey(name))
    if (found.is_protected && !(name && password)) throw refusal('accounts.cli.needed')
    if (name && !user) throw refusal('errors.userNotFound')
    named = user?.id
    if (!found.is_protected) return
    await shop.call('credentials.check', { user_id: user?.id, kind: 'password', secret: password })
    proven = user?.id
  }

  async function call(name: string, input?: unknown, options: CallOptions = {}): Promise<unknown> {
    if (name === SIGN_IN_CALL) return signIn(parseInput(Login, input))
    if (name === RECOVER_CALL) return shop.call('credentials.recover', input)
    refuseInternalCall(name)
    if (proven) return shop.call(name, input, { ...options, user_id: proven })
    if ((await currentRoster())?.is_protected) throw refusal('accounts.cli.needed')
    return shop.call(name, input, { ...options, user_id: options.user_id ?? named })
  }

  return {
    call,
    leave,
    // The names of changed tables tell nothing. Other events may.
    subscribe: (listener) =>
      shop.subscribe((event) => {
        if (event.type === 'changed') listener(event)
      }),
  }
}

/** A connection to another process has its gate at the far end. */
export function gateTo(connection: Endpoint & { isGated?: true }): Endpoint {
  return connection.isGated ? connection : openGate(connection)
}

export async function signInAt(gate: Endpoint, login: Login): Promise<void> {
  await gate.call(SIGN_IN_CALL, login)
}

export async function recoverAt(gate: Endpoint, code: string, password: string): Promise<string> {
  return ((await gate.call(RECOVER_CALL, { code, password })) as { recovery_code: string }).recovery_code
}
