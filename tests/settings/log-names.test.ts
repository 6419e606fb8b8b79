import { coreEntries } from '@core/registry'
import { columnsOf } from '@core/system-log/changes'
import { FIELDS } from '@core/system-log/fields'
import { TOPICS } from '@core/system-log/topics'
import { isMessageKey } from '@shared/locales'
import { findArea } from '@shared/log-areas'
import { expect, test } from 'vitest'
import { openTestShop } from '../support/shop'

test('every table and column that the log keeps exists, has a label, and is no secret', async () => {
  const shop = await openTestShop()
  for (const topic of TOPICS) await shop.db.selectFrom(topic.table).select(columnsOf(topic)).execute()
  const labels = [
    ...TOPICS.map(({ table }) => `logRecords.${table}`),
    ...Object.keys(FIELDS).map((field) => `logFields.${field}`),
  ]
  expect(labels.filter((key) => !isMessageKey(key))).toEqual([])
  const secrets = /secret|token|password|hash|salt|verifier|sealed|badge/
  expect(TOPICS.flatMap(columnsOf).filter((column) => secrets.test(column))).toEqual([])
})

test('every logged command has a readable name and an area', () => {
  const logged = coreEntries.filter((entry) => entry.type === 'command' && entry.kind !== 'local')
  const names = logged.map(({ name }) => name)
  const unnamed = names.filter((name) => !isMessageKey(`commandNames.${name}`))
  expect(unnamed, 'name these in src/shared/locales/*/command-names.ts').toEqual([])
  const unplaced = names.filter((name) => !findArea(name))
  expect(unplaced, 'give their prefixes an area in src/shared/log-areas.ts').toEqual([])
})
