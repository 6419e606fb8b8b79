import { enqueueJobs } from '@core/connections/outbox'
import { findConnection } from '@core/connections/store'
import { fault } from './faults'
import type { Setting } from './setting'
import { sameText } from './signing'
import type { HookReply, HookRequest, Received } from './types'
import { Visit } from './visit'

const LABEL = 'connections.actions.webhook'
const STATUSES: Record<string, number> = { forged: 401, malformed: 400, refused: 400 }

function turnedDown(status: number): HookReply {
  return { status, body: { success: false } }
}

/** Verifies a webhook and stores its jobs, and only then answers. A paused connection's jobs wait. */
export async function receiveHook(
  setting: Setting,
  { connection_id, key }: { connection_id: string; key: string },
  request: HookRequest,
): Promise<HookReply> {
  const { shop, now } = setting
  const connection = await shop.read((db) => findConnection(db, connection_id))
  const visit = connection && (await Visit.open(setting, connection))
  if (!visit?.keys || !sameText(key, visit.keys.hookKey)) return turnedDown(404)
  const { connector, hookUrl } = visit.work
  // Behind a proxy, only the shop knows the address that the service called, which some services sign.
  const url = hookUrl ? hookUrl + new URL(request.url).search : request.url
  let received: Received | undefined
  try {
    received = await visit.run(async (work) => connector.receive?.(work, { ...request, url }))
  } catch (error) {
    const setback = visit.setbackOf(error)
    await shop.write((tx) => visit.record(tx, { label: LABEL, at: now(), setback }))
    if (setback.problem === 'forged' && connector.forgedReply) return connector.forgedReply
    return turnedDown(STATUSES[setback.problem] ?? 503)
  }
  if (!received) return turnedDown(404)
  const jobs = received.jobs.map((job) => ({ ...job, connection_id }))
  const status = received.reply?.status ?? 200
  const setback =
    status >= 400 ? visit.setbackOf(fault('refused', received.detail ?? `HTTP ${status}`)) : undefined
  await shop.write(async (tx) => {
    const at = now()
    await enqueueJobs(tx, { isAuthority: true, now: at }, jobs)
    await visit.record(tx, { label: LABEL, at, setback, isQuiet: true })
  })
  return received.reply ?? { body: { success: true } }
}
