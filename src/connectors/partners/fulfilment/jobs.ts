import { Id } from '@core/engine/fields'
import { naturalId } from '@core/engine/ids'
import { PartnerNews } from '@core/fulfilment/news'
import { findFulfilment, PartnerJob } from '@core/fulfilment/store'
import { MINUTE_MS } from '@shared/dates'
import { refusal } from '@shared/failure'
import { isDropped, isInWarehouse } from '@shared/fulfilment'
import { z } from 'zod'
import { ConnectorFault, fault } from '../../frame/faults'
import { type Connector, type HttpReply, type JobType, jobType, poll, type Work } from '../../frame/types'
import { askAbout, NEWS_JOB, tell } from './connector'
import { readConsignment } from './consignment'

const ASKED_AT_ONCE = 100
const OfOne = z.object({ id: Id })

/** `told` is missing where it is not known which form of the order the partner has. */
interface Answer {
  news?: PartnerNews
  told?: string
}

/** Any 2xx accepts an order. A body that is news says more. */
function newsIn(reply: HttpReply, id: string): PartnerNews {
  const accepted = { id, state: 'accepted' } as const
  try {
    return PartnerNews.parse({ ...accepted, ...reply.json(z.looseObject({})), id })
  } catch {
    return accepted
  }
}

async function recordAnswer(work: Work, { id }: { id: string }, { news, told }: Answer): Promise<void> {
  if (news) await work.call('fulfilment.recordNews', { connection_id: work.connection.id, news: [news] })
  if (told) await work.call('fulfilment.recordTold', { id, told })
}

const REQUEST: Omit<JobType<Connector, { id: string }, Answer>, 'name'> = {
  label: 'partners.actions.request',
  payload: OfOne,
  async send(work, { id }) {
    const found = await work.read((db) => readConsignment(db, id))
    if (!found || !['waiting', 'unsure'].includes(found.fulfilment.state)) return {}
    if (found.isUnwanted)
      return found.fulfilment.state === 'waiting' ? { news: { id, state: 'canceled' } } : {}
    return { news: newsIn(await tell(work, id, 'fulfilment.requested', found.data), id), told: found.mark }
  },
  done: recordAnswer,
  failed: (work, { id }, { problem, detail }) =>
    work.call('fulfilment.recordTrouble', {
      id,
      trouble: problem === 'refused' ? 'failed' : 'unsure',
      detail,
    }),
}

async function lookUp(work: Work, { id }: { id: string }): Promise<Answer | undefined> {
  const [news] = await askAbout(work, [id]).catch((error: unknown) => {
    // Being refused a look says nothing of the order itself.
    throw error instanceof ConnectorFault && error.problem === 'refused'
      ? fault('unknown', error.detail)
      : error
  })
  return news && { news }
}

/** It carries the whole order, so telling it twice does no harm. */
const update = jobType({
  name: PartnerJob.Update,
  label: 'partners.actions.update',
  payload: OfOne,
  repeatsSafely: true,
  async send(work, { id }): Promise<Answer> {
    const found = await work.read((db) => readConsignment(db, id))
    if (
      !found ||
      found.isUnwanted ||
      !isInWarehouse(found.fulfilment.state) ||
      found.mark === found.fulfilment.told
    )
      return {}
    await tell(work, naturalId(work.jobId, found.mark), 'fulfilment.updated', found.data)
    return { told: found.mark }
  },
  done: recordAnswer,
  failed: (work, { id }, { detail }) =>
    work.call('fulfilment.recordTrouble', { id, trouble: 'notChanged', detail }),
})

const cancel = jobType({
  name: PartnerJob.Cancel,
  label: 'partners.actions.cancel',
  payload: OfOne,
  repeatsSafely: true,
  async send(work, { id }): Promise<Answer> {
    const found = await work.read((db) => readConsignment(db, id))
    if (!found?.isUnwanted || isDropped(found.fulfilment.state)) return {}
    await tell(work, work.jobId, 'fulfilment.canceled', { id, reference: found.fulfilment.reference })
    return { news: { id, state: 'canceled' } }
  },
  done: recordAnswer,
  failed: (work, { id }, { detail }) =>
    work.call('fulfilment.recordTrouble', { id, trouble: 'notCanceled', detail }),
})

const sendConfirmed = jobType({
  name: PartnerJob.SendConfirmed,
  label: 'partners.actions.sendConfirmed',
  payload: z.object({ order_id: Id }),
  repeatsSafely: true,
  send: (work, { order_id }) =>
    work.call('fulfilment.sendConfirmed', { order_id, connection_id: work.connection.id }),
})

const takeNews = jobType({
  name: NEWS_JOB,
  label: 'partners.actions.news',
  payload: PartnerNews,
  repeatsSafely: true,
  async send(work, news): Promise<void> {
    const { unknown } = await work.call('fulfilment.recordNews', {
      connection_id: work.connection.id,
      news: [news],
    })
    if (unknown.length > 0) throw refusal('partners.errors.unknownOrder')
  },
})

export const fulfilmentJobs = [
  jobType({ ...REQUEST, name: PartnerJob.Request, lookUp }),
  jobType({ ...REQUEST, name: PartnerJob.SingleRequest }),
  update,
  cancel,
  sendConfirmed,
  takeNews,
]

async function isNews(work: Work, { id, state, tracking, reference, fee }: PartnerNews): Promise<boolean> {
  const known = await work.read((db) => findFulfilment(db, id))
  const said = Object.entries({ state, tracking, reference, fee }) as [
    'state' | 'tracking' | 'reference' | 'fee',
    unknown,
  ][]
  return said.some(([field, value]) => (value || value === 0) && value !== known?.[field])
}

export const newsPoll = poll<Connector, { after: string }>({
  name: 'partners.news',
  label: 'partners.actions.news',
  kind: 'fulfilment',
  everyMs: 10 * MINUTE_MS,
  applies: (_connector, { settings }) => Boolean(settings.can_be_asked),
  async run(work, { after } = { after: '' }) {
    const connection_id = work.connection.id
    const open = await work.read((db) =>
      db
        .selectFrom('fulfilments')
        .select('id')
        .where('connection_id', '=', connection_id)
        .where('is_open', '=', 1)
        .where('state', '!=', 'waiting')
        .where('id', '>', after)
        .orderBy('id')
        .limit(ASKED_AT_ONCE)
        .execute(),
    )
    const ids = open.map(({ id }) => id)
    const news: PartnerNews[] = []
    for (const one of ids.length > 0 ? await askAbout(work, ids) : [])
      if (await isNews(work, one)) news.push(one)
    if (news.length > 0) await work.call('fulfilment.recordNews', { connection_id, news })
    const hasMore = ids.length === ASKED_AT_ONCE
    return { count: news.length, hasMore, cursor: { after: hasMore ? (ids.at(-1) ?? '') : '' } }
  },
})
