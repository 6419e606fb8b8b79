import { Can } from '@shared/permissions'
import type { Topic } from './topic'

const OF_USER = { needs: Can.ManageStaff, owner: ['user_id', 'users'] } as const
const SERVICES = { needs: Can.ConnectServices } as const

/** Who and what may come in: that a secret was set is told, and never the secret. */
export const ACCESS_TOPICS: readonly Topic[] = [
  {
    ...OF_USER,
    table: 'sign_in_methods',
    title: ['kind'],
    fields: ['set_at'],
    types: { kind: { words: 'systemLog.secrets' } },
  },
  { ...OF_USER, table: 'identities', owner: ['id', 'users'], title: [], fields: ['email'] },
  { table: 'identity_provider', needs: 'admin', title: ['name'], fields: ['name', 'issuer'] },
  {
    ...SERVICES,
    table: 'api_tokens',
    title: ['name'],
    fields: ['user_id', 'scopes', 'expires_at', 'revoked_at'],
  },
  { ...SERVICES, table: 'webhooks', title: ['name'], fields: ['name', 'url', 'events', 'is_paused'] },
  { ...SERVICES, table: 'connections', title: ['name'], fields: ['name', 'is_paused'] },
  { ...SERVICES, table: 'allowed_hosts', title: ['origin'], fields: ['origin'] },
]
