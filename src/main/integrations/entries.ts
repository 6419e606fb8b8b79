import { setTimeout as sleep } from 'node:timers/promises'
import { NewToken } from '@core/api-tokens/entries'
import { Id } from '@core/engine/fields'
import { WebhookFields } from '@core/webhooks/webhooks'
import { hashOf, newToken } from '@hub/api/token'
import { sealSecret } from '@hub/api/webhooks/keys'
import { newSecret } from '@hub/api/webhooks/signature'
import { fieldRefusal, refusal } from '@shared/failure'
import { webAddress } from '@shared/integrations'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { type TaskContext, task } from '../host/entries'

const KEY_LOOKS = 100
const KEY_LOOK_MS = 100

/** The only time that a token is seen: the shop keeps its hash. */
const createToken = task({
  name: 'apiTokens.create',
  needs: Can.ConnectServices,
  input: NewToken,
  async run(input, { call }) {
    const token = newToken((await call('shop.current', {})).shop.id)
    const stored = await call('apiTokens.register', {
      ...input,
      token_hash: hashOf(token),
      ending: token.slice(-4),
    })
    return { ...stored, token }
  },
})

/** The authority makes its key just after the shop's first host is allowed, which may be a moment ago. */
async function sealed(
  call: TaskContext['call'],
  secret: string,
): Promise<{ key_id: string; sealed_secret: string }> {
  for (let look = 0; look < KEY_LOOKS; look++) {
    const current = await call('webhooks.key', {})
    if (current) return { key_id: current.id, sealed_secret: sealSecret(current.public_key, secret) }
    await sleep(KEY_LOOK_MS)
  }
  throw refusal('integrations.errors.noKey')
}

const createWebhook = task({
  name: 'webhooks.create',
  needs: Can.ConnectServices,
  input: WebhookFields,
  async run(input, { call }) {
    // The command checks these too, but without an allowed host there is no key to wait for.
    const origin = webAddress(input.url)?.origin
    if (!origin) throw fieldRefusal('url', 'integrations.errors.notAnAddress')
    if (!(await call('allowedHosts.list', {})).some((host) => host.origin === origin)) {
      throw fieldRefusal('url', 'integrations.errors.hostNotAllowed', { origin })
    }
    const secret = newSecret()
    return { ...(await call('webhooks.register', { ...input, ...(await sealed(call, secret)) })), secret }
  },
})

const renewSecret = task({
  name: 'webhooks.renewSecret',
  needs: Can.ConnectServices,
  input: z.strictObject({ id: Id }),
  async run({ id }, { call }) {
    const secret = newSecret()
    await call('webhooks.setSecret', { id, ...(await sealed(call, secret)) })
    return { id, secret }
  },
})

export const integrationTasks = [createToken, createWebhook, renewSecret]
