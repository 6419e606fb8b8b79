import type { Misses, SecretKind } from '@shared/accounts'

/** That a user has a secret, and how to derive its proof. It holds nothing against which a guess can be tested. */
export interface SignInMethod {
  /** `USER:KIND`, as in the two tables of verifiers. */
  id: string
  user_id: string
  kind: SecretKind
  /** With scrypt's costs. It is new for each secret, so it also tells one secret from the last. */
  salt: string
  badge_number: string | null
  set_at: number
}

interface Credential extends Misses {
  id: string
  salt: string
  /** The SHA-256 of the proof, which is scrypt of the secret. */
  verifier: string | null
}

/** Who a user is at the identity provider. `id` is the user's. */
export interface Identity {
  id: string
  issuer: string
  /** Null until someone first signs in with the e-mail address. */
  subject: string | null
  email: string
  set_at: number
}

export interface IdentityProvider {
  name: string
  /** Empty where there is only a subscriptions page. */
  issuer: string
  client_id: string
  scope: string
  /** Zero for any free port. */
  redirect_port: number
  subscriptions_url: string
}

export interface AccountTables {
  sign_in_methods: SignInMethod
  /** Its misses are those of stations that asked the authority. */
  credentials: Credential
  /** This station's misses, and the verifiers of those who have signed in on it. */
  known_credentials: Credential
  identities: Identity
  /** At most one row. */
  identity_provider: IdentityProvider & { id: string }
  /** At most one row. */
  auto_lock: { id: string; minutes: number }
}

export const ACCOUNT_TABLE_CLASSES = {
  sign_in_methods: 'shared',
  credentials: 'confidential',
  known_credentials: 'local',
  identities: 'shared',
  identity_provider: 'shared',
  auto_lock: 'local',
} as const

/** Their rows go in no export, log or support bundle. */
export const SECRET_TABLES = ['credentials', 'known_credentials'] as const

/** What decides who may be signed in. */
export const SIGN_IN_TABLES = [
  'shop',
  'users',
  'stations',
  'sign_in_methods',
  'identities',
  'identity_provider',
  'auto_lock',
] as const
