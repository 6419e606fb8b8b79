import { defined } from '@shared/collections'
import { MAX_BATCH_ORDERS } from '@shared/packing'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, NoInput, Quantity, text } from '../engine/fields'
import { insertRows, saveRows } from '../engine/rows'
import { findActor } from '../staff/store'
import type { Db } from '../tables'
import { Piece } from './complete'

const Settings = z.strictObject({
  /** Null for the user. */
  packer_id: Id.nullable(),
  weighs: z.boolean(),
  takes_photos: z.boolean(),
  /** A camera's name; empty for the first one. */
  camera: text(250),
  photos_kept: z.int().min(1).max(50_000),
  batch_size: z.int().min(1).max(MAX_BATCH_ORDERS),
  prints_pick_list: z.boolean(),
  prints_labels: z.boolean(),
})

export type StationSettings = z.output<typeof Settings>

const DEFAULTS: StationSettings = {
  packer_id: null,
  weighs: false,
  takes_photos: false,
  camera: '',
  photos_kept: 5000,
  batch_size: 60,
  prints_pick_list: true,
  prints_labels: false,
}

export async function readStation(db: Db): Promise<StationSettings> {
  const rows = await db.selectFrom('packing_settings').selectAll().execute()
  return { ...DEFAULTS, ...Object.fromEntries(rows.map((row) => [row.id, JSON.parse(row.value)])) }
}

/** Screens learn who is packing from here alone. A packer who has left the shop gives way to the user. */
const station = query({
  name: 'packing.station',
  needs: Can.ManageOrders,
  reads: ['packing_settings', 'users'],
  input: NoInput,
  async run(db, _input, { actor }) {
    const { packer_id, ...settings } = await readStation(db)
    const { id, name } = (packer_id && (await findActor(db, packer_id))) || actor
    return { ...settings, packer: { id, name } }
  },
})

const updateStation = command({
  name: 'packing.updateStation',
  kind: 'local',
  needs: Can.ManageOrders,
  input: Settings.partial(),
  async run(tx, input) {
    const rows = Object.entries(defined(input)).map(([id, value]) => ({ id, value: JSON.stringify(value) }))
    await saveRows(tx, 'packing_settings', rows)
    return null
  },
})

const Draft = z.strictObject({
  order_id: Id,
  is_open: z.boolean(),
  /** What the order held, so that a change made meanwhile is noticed. */
  lines: z.array(z.strictObject({ variation_id: Id, quantity: Quantity })),
  pieces: z.array(Piece),
})

export type Draft = z.output<typeof Draft>

/** Replaces the station's half-packed boxes. */
const saveDrafts = command({
  name: 'packing.saveDrafts',
  kind: 'local',
  needs: Can.ManageOrders,
  input: z.strictObject({ drafts: z.array(Draft) }),
  async run(tx, { drafts }) {
    await tx.deleteFrom('packing_drafts').execute()
    await insertRows(
      tx,
      'packing_drafts',
      drafts.map(({ order_id, is_open, ...contents }) => ({
        id: order_id,
        is_open: Number(is_open),
        contents: JSON.stringify(contents),
      })),
    )
    return null
  },
})

const listDrafts = query({
  name: 'packing.drafts',
  needs: Can.ManageOrders,
  // It is read once, at the start: after that the screen knows better.
  reads: [],
  input: NoInput,
  async run(db): Promise<Draft[]> {
    const rows = await db.selectFrom('packing_drafts').selectAll().orderBy('id').execute()
    return rows.map((row) => ({ order_id: row.id, is_open: row.is_open === 1, ...JSON.parse(row.contents) }))
  },
})

export const stationEntries = [station, updateStation, saveDrafts, listDrafts]
