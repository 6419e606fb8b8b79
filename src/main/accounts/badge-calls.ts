import { Name } from '@core/engine/fields'
import { badgeNumber } from '@shared/accounts'
import { z } from 'zod'
import { desktopCall } from '../ipc/entries'
import { writeOutput } from '../printing/write-output'

/** The screen hands back the code that it was just given, since nothing else holds it. */
const Card = z.strictObject({
  shop: Name,
  name: Name,
  code: z.string().refine((code) => badgeNumber(code) !== undefined),
})

const bars = desktopCall({
  name: 'signIn.badgeBars',
  needs: 'member',
  input: Card.pick({ code: true }),
  async run({ code }) {
    const { default: bwip } = await import('bwip-js/node')
    return bwip.raw('code128', code, {}).flatMap((symbol) => ('sbs' in symbol ? symbol.sbs : []))
  },
})

const print = desktopCall({
  name: 'signIn.printBadge',
  needs: 'member',
  input: Card,
  run: async (card) => (await import('./badge-card')).printBadge(card),
})

const save = desktopCall({
  name: 'signIn.saveBadge',
  needs: 'member',
  input: Card.extend({ file: z.string() }),
  async run({ file, ...card }) {
    const { badgePdf } = await import('./badge-card')
    await writeOutput(file, await badgePdf(card))
    return { file }
  },
})

export const badgeCalls = [bars, print, save]
