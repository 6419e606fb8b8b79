import { runCommand } from '@core/engine/run-command'
import { Refusal } from '@shared/failure'
import * as fc from 'fast-check'
import { v7 } from 'uuid'
import { expect, test } from 'vitest'
import { moneyDay } from '../money/random-money'
import { stockShop } from '../support/random-commands'
import { shareOffers } from '../support/random-offers'
import { entryNamed } from '../support/shop'
import { addStation, expectEqualCopies, openAuthority } from './network'
import { TOUR, take } from './simulation'

const TAKEN_BACK = new Error('Only a trial')

/** Whether the authority would run the command. It keeps nothing of it. */
async function wouldAccept(main, station, name, input) {
  const request = { id: v7(), at: main.now, input }
  const standing = { isAuthority: true, holdsConfidential: true, forStation: station.enrolment.id }
  const outcome = await main.store
    .write(async (tx) => {
      await runCommand(tx, entryNamed(name), request, standing)
      throw TAKEN_BACK
    })
    .catch((error) => error)
  return outcome === TAKEN_BACK
}

test('a station that is denied confidential tables accepts what the authority does, and nothing else', async () => {
  const main = await openAuthority()
  const variations = await stockShop(main)
  const counter = await addStation(main, { holds_confidential: false })
  const disagreements = []
  // It finds its work in the authority's tables, so that it also names what the station cannot see.
  const user = {
    ...main,
    enrolment: counter.enrolment,
    newId: v7,
    async call(name, input) {
      if (entryNamed(name).type !== 'command') return main.call(name, input)
      const result = await counter.call(name, input).catch(async (error) => {
        if (error instanceof Refusal && (await wouldAccept(main, counter, name, input)))
          disagreements.push([name, error.failure])
        throw error
      })
      if ((await counter.sync()).refused > 0) disagreements.push([name, 'refused by the authority'])
      return result
    },
  }
  shareOffers(main, user)
  const days = await fc.sample(fc.noBias(moneyDay({ keepsBooks: true })), {
    seed: 2026,
    numRuns: 1,
  })
  for (const step of [...TOUR, ...days.flat()]) await take(user, variations, step)

  expect(disagreements).toEqual([])
  await expectEqualCopies(main.db, [counter])
  expect(await main.problems()).toEqual([])
})
