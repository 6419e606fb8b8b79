import type { DrivePurpose } from '@shared/google'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import type { Connector, HttpReply, HttpRequest, Link } from '../../frame/types'
import { accessToken, type Consent, takeConsent } from './oauth'

const API = 'https://www.googleapis.com/drive/v3'
const UPLOADS = 'https://www.googleapis.com/upload/drive/v3/files'
const FOLDER = 'application/vnd.google-apps.folder'
const SPREADSHEET = 'application/vnd.google-apps.spreadsheet'
const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'
const FILE_FIELDS = 'id,name,md5Checksum,webViewLink'
const INCOMPLETE = 308
const CHUNK_MS = 120_000

const File = z.object({
  id: z.string(),
  name: z.string(),
  md5Checksum: z.string().optional(),
  webViewLink: z.string().optional(),
})
export type DriveFile = z.output<typeof File>
const Files = z.object({ files: z.array(File), nextPageToken: z.string().optional() })
const About = z.object({ user: z.object({ emailAddress: z.string() }) })
const Denied = z.object({
  error: z.object({ message: z.string(), errors: z.array(z.object({ reason: z.string() })).default([]) }),
})

export interface Upload {
  purpose: DrivePurpose
  name: string
  bytes: number
  /** Files carry these two, so that renaming or moving them in Drive changes nothing. */
  shop: { id: string; name: string }
  origin: string
}

/** Without `data`, it only asks how much has arrived. */
export interface Chunk {
  session: string
  bytes: number
  offset: number
  data?: Uint8Array
}

export interface DriveConnector extends Connector {
  takeConsent(link: Link, consent: Consent): Promise<void>
  /** Returns the address of the upload. */
  begin(link: Link, upload: Upload): Promise<string>
  /** Returns how many bytes Drive has, and the file once it has all. */
  put(link: Link, chunk: Chunk): Promise<{ received: number; file: DriveFile | null }>
  /** Those of one computer, newest first. */
  backups(link: Link, origin: string): Promise<DriveFile[]>
  remove(link: Link, fileId: string): Promise<void>
}

/** Drive answers 403 also when it throttles, and when the account is full. */
async function request(link: Link, { headers, accepts = [], ...rest }: HttpRequest): Promise<HttpReply> {
  const authorization = `Bearer ${await accessToken(link)}`
  const reply = await link.http({
    ...rest,
    headers: { ...headers, authorization },
    accepts: [...accepts, 403],
  })
  if (reply.status !== 403) return reply
  const { message, errors } = reply.json(Denied).error
  throw fault(
    errors.some(({ reason }) => /rateLimitExceeded/i.test(reason)) ? 'throttled' : 'refused',
    message,
  )
}

async function filesMarked(link: Link, mark: string): Promise<DriveFile[]> {
  const found: DriveFile[] = []
  let pageToken: string | undefined
  do {
    const q = `appProperties has { key='sampan' and value='${mark}' } and trashed = false`
    const query = { q, orderBy: 'createdTime desc', fields: `nextPageToken,files(${FILE_FIELDS})`, pageToken }
    const page = (await request(link, { url: `${API}/files`, query })).json(Files)
    found.push(...page.files)
    pageToken = page.nextPageToken
  } while (pageToken)
  return found
}

async function folderOf(link: Link, shop: Upload['shop']): Promise<string> {
  const mark = `folder ${shop.id}`
  const [known] = await filesMarked(link, mark)
  if (known) return known.id
  const json = { name: `Sampan · ${shop.name}`, mimeType: FOLDER, appProperties: { sampan: mark } }
  return (await request(link, { url: `${API}/files`, query: { fields: FILE_FIELDS }, json })).json(File).id
}

/** A session's address comes back from another computer, and the token must go to nobody but Drive. */
function requireSession(address: string | undefined): string {
  if (!address?.startsWith(`${UPLOADS}?`)) throw fault('malformed', 'location')
  return address
}

export const google: DriveConnector = {
  service: 'google',
  takeConsent,

  async test(link) {
    return (await request(link, { url: `${API}/about`, query: { fields: 'user(emailAddress)' } })).json(About)
      .user.emailAddress
  },

  /** Drive turns a workbook into a sheet as it arrives, so text stays text and figures keep their formats. */
  async begin(link, { purpose, name, bytes, shop, origin }) {
    const isSheet = purpose === 'sheet'
    const reply = await request(link, {
      url: UPLOADS,
      query: { uploadType: 'resumable', fields: FILE_FIELDS },
      headers: {
        'x-upload-content-type': isSheet ? WORKBOOK : 'application/octet-stream',
        'x-upload-content-length': String(bytes),
      },
      json: {
        name,
        parents: [await folderOf(link, shop)],
        appProperties: { sampan: `${purpose} ${origin}` },
        ...(isSheet && { mimeType: SPREADSHEET }),
      },
    })
    return requireSession(reply.headers.location)
  },

  async put(link, { session, bytes, offset, data }) {
    const range = data ? `${offset}-${offset + data.length - 1}` : '*'
    const reply = await request(link, {
      method: 'PUT',
      url: requireSession(session),
      headers: { 'content-range': `bytes ${range}/${bytes}` },
      body: data ?? '',
      accepts: [INCOMPLETE],
      timeoutMs: CHUNK_MS,
    })
    if (reply.status !== INCOMPLETE) return { received: bytes, file: reply.json(File) }
    const last = /^bytes=0-(\d+)$/.exec(String(reply.headers.range))?.[1]
    return { received: last ? Number(last) + 1 : 0, file: null }
  },

  backups: (link, origin) => filesMarked(link, `backup ${origin}`),

  async remove(link, fileId) {
    await request(link, {
      method: 'DELETE',
      url: `${API}/files/${encodeURIComponent(fileId)}`,
      accepts: [404],
    })
  },
}
