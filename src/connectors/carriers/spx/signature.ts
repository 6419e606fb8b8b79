import { createHmac } from 'node:crypto'

export interface Signed {
  appId: string
  timestamp: string
  random: string
  body: string
}

export function checkSign(secret: string, { appId, timestamp, random, body }: Signed): string {
  return createHmac('sha256', secret).update([appId, timestamp, random, body].join('_')).digest('hex')
}
