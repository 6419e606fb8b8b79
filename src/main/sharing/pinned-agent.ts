import { Agent } from 'node:https'
import { isIP } from 'node:net'
import type { Duplex } from 'node:stream'
import { connect } from 'node:tls'
import { fingerprintOf } from '@hub/certificate'
import { type HubAddress, hostAndPort } from '@hub/invitation'
import { refusal } from '@shared/failure'

const CONNECT_PATIENCE_MS = 8000

/** Hands a connection to a request only after checking the certificate, so that no key or secret reaches an impostor. */
export class PinnedAgent extends Agent {
  constructor(private readonly address: HubAddress) {
    super({ keepAlive: true })
  }

  override createConnection(
    _options: unknown,
    done?: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    const { host, port, fingerprint, is_issued } = this.address
    const servername = isIP(host) ? undefined : host
    // No authority vouches for a self-signed certificate. It is checked below instead.
    const socket = connect({ host, port, servername, rejectUnauthorized: false })
    const timer = setTimeout(() => socket.destroy(new Error('No answer')), CONNECT_PATIENCE_MS)
    const fail = (error: Error): void => {
      clearTimeout(timer)
      socket.destroy()
      done?.(error, socket)
    }
    socket.setNoDelay().once('error', fail)
    socket.once('secureConnect', () => {
      const { raw } = socket.getPeerCertificate()
      const isTrusted = (raw && fingerprintOf(raw) === fingerprint) || (is_issued && socket.authorized)
      if (!isTrusted) return fail(refusal('sharing.wrongCertificate', { address: hostAndPort(this.address) }))
      clearTimeout(timer)
      socket.off('error', fail)
      done?.(null, socket)
    })
    return undefined
  }
}
