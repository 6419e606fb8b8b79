import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Consent } from '@connectors/messages/google/oauth'
import { MINUTE_MS } from '@shared/dates'
import { cancellation, refusal, toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { DRIVE_SCOPE } from '@shared/google'
import type { Translator } from '@shared/translator'
import { sendLoginPage } from '../accounts/login-page'

const AUTHORISE_URL = 'https://accounts.google.com/o/oauth2/v2/auth'
const PATIENCE_MS = 10 * MINUTE_MS

interface Asking<Result> {
  clientId: string
  translator: Translator
  signal: AbortSignal
  openBrowser(url: string): Promise<void>
  /** A refusal is shown in the browser too. */
  accept(consent: Consent): Promise<Result>
}

const randomWord = (): string => randomBytes(32).toString('base64url')

/** OAuth's code flow for a desktop app, with PKCE: through the system's browser and back to a port of this computer. */
export async function askConsent<Result>({
  clientId,
  translator,
  signal,
  openBrowser,
  accept,
}: Asking<Result>): Promise<Result> {
  const { t, language } = translator
  const [state, code_verifier] = [randomWord(), randomWord()]
  const returned = Promise.withResolvers<{ query: URLSearchParams; response: ServerResponse }>()
  const server = createServer((request, response) => {
    const query = URL.parse(request.url ?? '', 'http://127.0.0.1')?.searchParams
    // Anything on this computer can reach the port, so a request with another state ends nothing.
    if (query?.get('state') === state) returned.resolve({ query, response })
    else response.writeHead(404).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const timer = setTimeout(() => returned.reject(refusal('accounts.provider.timedOut')), PATIENCE_MS)
  signal.addEventListener('abort', () => returned.reject(cancellation()))
  try {
    const redirect_uri = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
    const asked = new URLSearchParams({
      client_id: clientId,
      redirect_uri,
      response_type: 'code',
      scope: DRIVE_SCOPE,
      access_type: 'offline',
      // Google gives a refresh token only where its user has just been asked.
      prompt: 'consent',
      state,
      code_challenge: createHash('sha256').update(code_verifier).digest('base64url'),
      code_challenge_method: 'S256',
    })
    const opened = openBrowser(`${AUTHORISE_URL}?${asked}`).then(() => returned.promise)
    const { query, response } = await Promise.race([returned.promise, opened])
    try {
      const auth_code = query.get('code')
      if (!auth_code) throw refusal('google.errors.notGranted')
      const result = await accept({ auth_code, code_verifier, redirect_uri })
      await sendLoginPage(response, {
        status: 200,
        language,
        title: t('google.connected'),
        hint: t('accounts.provider.successHint'),
      })
      return result
    } catch (error) {
      await sendLoginPage(response, {
        status: 400,
        language,
        title: t('google.notConnected'),
        hint: failureText(toFailure(error), translator),
      })
      throw error
    }
  } finally {
    clearTimeout(timer)
    server.close().closeAllConnections()
  }
}
