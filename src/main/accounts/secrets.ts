import { randomBytes, randomInt, scrypt } from 'node:crypto'
import { BADGE_NUMBER_DIGITS, BADGE_PREFIX, BADGE_SECRET_DIGITS, type SecretKind } from '@shared/accounts'

const PROOF_BYTES = 32
const SALT_BYTES = 16
const MOST_MEMORY_BYTES = 256 * 2 ** 20

/** As log₂ N, r and p. What people choose gets OWASP's 32 MB setting; what Sampan draws at random needs less. */
const COSTS: Record<SecretKind, string> = {
  password: '15:8:3',
  pin: '15:8:3',
  badge: '14:8:1',
  recovery: '14:8:1',
}

/** Crockford's, which leaves out the letters that are misread. */
const RECOVERY_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const RECOVERY_GROUPS = 5
const RECOVERY_GROUP_LENGTH = 4

function draw(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('')
}

export function newSalt(kind: SecretKind): string {
  return `scrypt:${COSTS[kind]}:${randomBytes(SALT_BYTES).toString('hex')}`
}

export function newRecoveryCode(): string {
  return Array.from({ length: RECOVERY_GROUPS }, () => draw(RECOVERY_ALPHABET, RECOVERY_GROUP_LENGTH)).join(
    '-',
  )
}

export function newBadgeCode(): string {
  return BADGE_PREFIX + draw('0123456789', BADGE_NUMBER_DIGITS + BADGE_SECRET_DIGITS)
}

/** Vietnamese keyboards differ in how they compose a letter, and a code on paper is copied by hand. */
function asStored(kind: SecretKind, secret: string): string {
  if (kind !== 'recovery') return secret.normalize('NFKC')
  return secret.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1')
}

export function proofOf(kind: SecretKind, secret: string, salt: string): Promise<string> {
  const [, logN, r, p, bytes = ''] = salt.split(':')
  const costs = { N: 2 ** Number(logN), r: Number(r), p: Number(p), maxmem: MOST_MEMORY_BYTES }
  return new Promise((resolve, reject) =>
    scrypt(asStored(kind, secret), Buffer.from(bytes, 'hex'), PROOF_BYTES, costs, (error, proof) =>
      error ? reject(error) : resolve(proof.toString('hex')),
    ),
  )
}
