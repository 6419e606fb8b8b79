import { unique } from '@shared/collections'
import { hmac, sameText } from '../../frame/signing'

/** Over the address that was called, then each field's name and value in order. */
export function twilioSignature(token: string, url: string, fields: URLSearchParams): string {
  const pairs = unique([...fields.keys()])
    .toSorted()
    .flatMap((name) =>
      unique(fields.getAll(name))
        .toSorted()
        .map((value) => name + value),
    )
  return hmac('sha1', token, url + pairs.join(''), 'base64')
}

/** Twilio signs some addresses with their port and some without. */
export function isSignedByTwilio(
  token: string,
  url: string,
  fields: URLSearchParams,
  signature: string | undefined,
): boolean {
  const { protocol, hostname, port, pathname, search } = new URL(url)
  const hosts = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`]
  return hosts.some((host) =>
    sameText(signature, twilioSignature(token, `${protocol}//${host}${pathname}${search}`, fields)),
  )
}
