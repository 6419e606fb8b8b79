import { Id } from '@core/engine/fields'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { task } from '../host/entries'
import { pushAudience } from './pushing'

export const pushNow = task({
  name: 'audienceLinks.push',
  needs: [Can.ConnectServices, Can.ViewCustomers],
  input: z.strictObject({ id: Id }),
  run: ({ id }, { call }) => pushAudience(call, id),
})
