import type { Family } from '../frame/types'
import { issueJob, signingPoll } from './jobs'
import { misa } from './misa'
import { viettel } from './viettel'

export const einvoiceFamily: Family = { connectors: [viettel, misa], jobs: [issueJob], polls: [signingPoll] }
