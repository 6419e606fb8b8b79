import type { Family } from '../frame/types'
import { pushAudience } from './audiences'
import { esms } from './esms'
import { google } from './google'
import { mailchimp } from './mailchimp'
import { receiptPoll } from './receipts'
import { sendingJobs } from './sending'
import { smtp } from './smtp'
import { twilio } from './twilio'

export const messageFamily: Family = {
  connectors: [esms, twilio, smtp, mailchimp, google],
  jobs: [...sendingJobs, pushAudience],
  polls: [receiptPoll],
}
