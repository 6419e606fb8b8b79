import { Id } from '@core/engine/fields'
import { Sha256 } from '@core/stations/entries'
import { refusal } from '@shared/failure'
import { z } from 'zod'

const PREFIX = 'sampan1.'

export const DEFAULT_PORT = 7420

/** A name or an IP address, without a port. */
export const Host = z.union([z.ipv4(), z.ipv6(), z.hostname()])
export const Port = z.int().min(1).max(65_535)

/** Where a shop's authority is, and how to know that it is the one answering. */
export const HubAddress = z.object({
  host: Host,
  port: Port,
  fingerprint: Sha256,
  /** The operator's certificate will be renewed, so any that a certificate authority gave this host is also good. */
  is_issued: z.boolean().optional(),
})
export type HubAddress = z.output<typeof HubAddress>

const Invitation = HubAddress.extend({ shop_id: Id, secret: z.string().min(20).max(100) })
export type Invitation = z.output<typeof Invitation>

export function formatInvitation(invitation: Invitation): string {
  return PREFIX + Buffer.from(JSON.stringify(invitation)).toString('base64url')
}

/** A chat app may have broken it over lines. */
export function parseInvitation(pasted: string): Invitation {
  const text = pasted.replace(/[\s"'`\u200b]/g, '')
  try {
    if (text.startsWith(PREFIX))
      return Invitation.parse(JSON.parse(Buffer.from(text.slice(PREFIX.length), 'base64url').toString()))
  } catch {
    // Cut short or changed on its way.
  }
  throw refusal('sharing.invitationInvalid')
}

export function hostAndPort({ host, port }: Pick<HubAddress, 'host' | 'port'>): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`
}
