import { existsSync, readFileSync, rmSync } from 'node:fs'
import * as XLSX from '@e965/xlsx'
import { shopEntries } from '@main/host/registry'
import { EXPORTED_LISTS } from '@main/spreadsheets/export/lists'
import { Refusal } from '@shared/failure'
import { givenInputs } from './inputs'
import { samplesOf, valuesOf } from './made-inputs'

const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g
const FULLEST_KEPT = 2
const MOST_REHEARSED = 12
const COMMANDS = new Set(shopEntries.filter(({ type }) => type === 'command').map(({ name }) => name))

function cellsOf(file) {
  if (!file.endsWith('.xlsx')) return readFileSync(file, 'latin1')
  const sheets = Object.values(XLSX.read(readFileSync(file), { dense: true }).Sheets)
  return sheets.flatMap((sheet) => XLSX.utils.sheet_to_json(sheet, { header: 1 }))
}

/** All that a call shows its user, with the file that it wrote; or its refusal; or its fault. */
export async function outcomeOf(shop, name, input, user_id = undefined) {
  const written = name.startsWith('exports.') && input.file
  if (written) rmSync(written, { force: true })
  try {
    const result = await (COMMANDS.has(name) ? shop.rehearse : shop.call)(name, input, user_id)
    return { shown: written && existsSync(written) ? [result, cellsOf(written)] : (result ?? null) }
  } catch (error) {
    return error instanceof Refusal
      ? { failure: error.failure }
      : { fault: String(error.stack).slice(0, 400) }
  }
}

export function inputMaker(shop) {
  const samples = samplesOf(shop)
  const given = givenInputs(shop)
  return ({ name, input }) =>
    given[name] ?? valuesOf(input, '', samples).filter((made) => input.safeParse(made).success)
}

/** Of the inputs that differ only in their ids, those for which the owner is shown the most. */
async function fullest(shop, name, inputs, kept) {
  const answered = []
  for (const input of inputs) {
    const outcome = await outcomeOf(shop, name, input)
    if ('shown' in outcome)
      answered.push({ name, input, shown: outcome.shown, size: JSON.stringify(outcome).length })
  }
  const alike = Map.groupBy(answered, ({ input, shown }) =>
    JSON.stringify([input, shown?.kind]).replace(UUID, ''),
  )
  return [...alike.values()].flatMap((calls) => calls.toSorted((a, b) => b.size - a.size).slice(0, kept))
}

/** A list's export is asked as its query was. */
function listInputs(calls, inputsOf, file) {
  return EXPORTED_LISTS.flatMap(({ query, filter }) => {
    const [asked] = calls.filter(({ name }) => name === query)
    const [input = {}] = filter ? inputsOf({ name: `list ${query}`, input: filter }) : [asked?.input]
    return { file, list: query, input }
  })
}

/** Calls that the owner is answered, for each of the entries that read. */
export async function realCalls(shop, entries) {
  const inputsOf = inputMaker(shop)
  const calls = []
  for (const entry of entries) {
    const isList = entry.name === 'exports.list'
    const inputs = isList ? listInputs(calls, inputsOf, `${shop.folder}/out.xlsx`) : inputsOf(entry)
    calls.push(...(await fullest(shop, entry.name, inputs, entry.type === 'job' ? 1 : FULLEST_KEPT)))
  }
  return calls
}

/** A call that the owner is answered, for each command that takes one of the first inputs made for it. */
export async function realCommands(shop, entries) {
  const inputsOf = inputMaker(shop)
  const calls = []
  for (const { name, input: schema } of entries) {
    for (const input of inputsOf({ name, input: schema }).slice(0, MOST_REHEARSED)) {
      const outcome = await outcomeOf(shop, name, input)
      if (!('shown' in outcome)) continue
      calls.push({ name, input, shown: outcome.shown })
      break
    }
  }
  return calls
}

/** Each number and text in a result, with its path. */
export function* leavesOf(data, path = '') {
  if (typeof data !== 'object' || data === null) yield [path, data]
  else if (!ArrayBuffer.isView(data)) {
    for (const [key, value] of Object.entries(data)) {
      yield [path, key]
      yield* leavesOf(value, Array.isArray(data) ? path : `${path}.${key}`)
    }
  }
}
