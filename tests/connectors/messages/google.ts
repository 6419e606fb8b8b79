import { strict as assert } from 'node:assert'
import { hash } from 'node:crypto'
import { answer, standIn } from '../stand-in'

const SCOPE = 'https://www.googleapis.com/auth/drive.file'
const SHEET = 'application/vnd.google-apps.spreadsheet'
const UPLOADS = '/upload/drive/v3/files'

/** Google's token endpoint and Drive. Its lists have three files a page. */
export async function googleStandIn() {
  const fields = { client_id: '1234-abc.apps.googleusercontent.com', client_secret: 'google-secret-0001' }
  const state = {
    files: [],
    codes: new Map(),
    access: new Set(),
    refresh: undefined,
    isFull: false,
    damages: false,
  }
  const sessions = []
  let made = 0

  /** What Google's own page does once its user agrees: returns the address that the browser is sent back to. */
  function consent(address, { scope = SCOPE } = {}) {
    const url = new URL(address)
    const asked = Object.fromEntries(url.searchParams)
    assert.equal(url.origin + url.pathname, 'https://accounts.google.com/o/oauth2/v2/auth')
    assert.deepEqual(
      [asked.client_id, asked.response_type, asked.scope, asked.access_type, asked.code_challenge_method],
      [fields.client_id, 'code', SCOPE, 'offline', 'S256'],
    )
    assert.match(asked.redirect_uri, /^http:\/\/127\.0\.0\.1:\d+$/)
    const code = `4/code-${made++}`
    state.codes.set(code, { ...asked, scope })
    return `${asked.redirect_uri}/?${new URLSearchParams({ state: asked.state, code, scope })}`
  }

  function token(form) {
    if (form.client_id !== fields.client_id || form.client_secret !== fields.client_secret)
      return answer(401, { error: 'invalid_client' })
    const granted = { access_token: `ya29.access-${made++}`, expires_in: 3599, token_type: 'Bearer' }
    const asked = state.codes.get(form.code)
    state.codes.delete(form.code)
    const isGood =
      form.grant_type === 'refresh_token'
        ? form.refresh_token === state.refresh
        : form.grant_type === 'authorization_code' &&
          asked?.redirect_uri === form.redirect_uri &&
          asked.code_challenge === hash('sha256', form.code_verifier, 'base64url')
    if (!isGood) return answer(400, { error: 'invalid_grant' })
    state.access.add(granted.access_token)
    if (!asked) return granted
    state.refresh = `1//refresh-${made++}`
    return { ...granted, refresh_token: state.refresh, scope: asked.scope }
  }

  const resource = ({ id, name, mimeType, content }) => ({
    id,
    name,
    ...(mimeType === SHEET
      ? { webViewLink: `https://docs.google.com/spreadsheets/d/${id}/edit` }
      : content && { md5Checksum: hash('md5', content) }),
  })

  function add(metadata, content = undefined) {
    for (const [key, value] of Object.entries(metadata.appProperties))
      assert.ok(Buffer.byteLength(key + value) <= 124)
    state.files.push({ ...metadata, id: `file${made++}`, content })
    return state.files.at(-1)
  }

  function list({ q, orderBy, pageToken = '0' }) {
    const [, value] = /^appProperties has \{ key='sampan' and value='([\w -]+)' \} and trashed = false$/.exec(
      q,
    )
    assert.equal(orderBy, 'createdTime desc')
    const all = state.files.filter((file) => file.appProperties.sampan === value).toReversed()
    const end = Number(pageToken) + 3
    return {
      files: all.slice(end - 3, end).map(resource),
      ...(end < all.length && { nextPageToken: String(end) }),
    }
  }

  function begin({ query, headers, json }) {
    assert.equal(query.uploadType, 'resumable')
    assert.ok(state.files.some(({ id }) => id === json.parents[0]))
    if (state.isFull)
      return answer(403, {
        error: {
          message: 'The storage quota has been exceeded.',
          errors: [{ reason: 'storageQuotaExceeded' }],
        },
      })
    const metadata = { ...json, uploadedAs: headers['x-upload-content-type'] }
    sessions.push({ metadata, bytes: Number(headers['x-upload-content-length']), content: Buffer.alloc(0) })
    return answer(200, '', {
      location: `https://www.googleapis.com${UPLOADS}?uploadType=resumable&upload_id=${sessions.length - 1}`,
    })
  }

  function put({ query, headers, body }) {
    const session = sessions[Number(query.upload_id)]
    const [, first, last, total] = /^bytes (?:(\d+)-(\d+)|\*)\/(\d+)$/
      .exec(headers['content-range'])
      .map(Number)
    assert.equal(total, session.bytes)
    if (body.length > 0) {
      assert.deepEqual([first, last + 1], [session.content.length, session.content.length + body.length])
      assert.ok(last + 1 === total || body.length % (256 * 1024) === 0)
      session.content = Buffer.concat([session.content, body])
    }
    const { length } = session.content
    if (length < total) return answer(308, '', length > 0 ? { range: `bytes=0-${length - 1}` } : {})
    session.file ??= add(session.metadata, state.damages ? session.content.subarray(1) : session.content)
    return resource(session.file)
  }

  const server = await standIn('google', (request) => {
    const { method, host, path, query, headers, form, json } = request
    if (host === 'oauth2.googleapis.com' && path === '/token') return token(form)
    assert.equal(host, 'www.googleapis.com')
    if (!state.access.has(headers.authorization?.replace('Bearer ', '')))
      return answer(401, { error: { code: 401, message: 'Invalid Credentials' } })
    if (path === '/drive/v3/about' && query.fields) return { user: { emailAddress: 'may@tiemmay.example' } }
    if (path === '/drive/v3/files') return method === 'GET' ? list(query) : resource(add(json))
    if (path === UPLOADS) return method === 'POST' ? begin(request) : put(request)
    const place = state.files.findIndex(({ id }) => path === `/drive/v3/files/${id}`)
    if (method !== 'DELETE' || place < 0) return undefined
    state.files.splice(place, 1)
    return answer(204)
  })
  return Object.assign(server, { fields, state, consent })
}
