import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Id, NoInput, text } from '@core/engine/fields'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { createTranslator } from '@shared/translator'
import { shell } from 'electron'
import { z } from 'zod'
import { openBrowser } from '../accounts/provider-calls'
import { desktopCall } from '../ipc/entries'
import { grantFiles } from '../ipc/files'
import { everyFewMinutes } from '../ipc/repeating'
import { changeDrivePlan, readDrivePlan, sendBackup, sendBackupIfDue } from './backups'
import { askConsent } from './consent'
import { uploadToDrive } from './upload'

const needs = Can.ConnectServices
const FOR_BACKUPS = { allOf: ['admin', needs] } as const
const OneConnection = z.strictObject({ connection_id: Id })

const authorise = desktopCall({
  name: 'google.authorise',
  needs,
  input: OneConnection,
  async run({ connection_id }, { call, signal }) {
    const connection = (await call('connections.active', { kind: 'google' })).find(
      ({ id }) => id === connection_id,
    )
    const client_id = connection?.settings.client_id
    if (!client_id) throw refusal('connections.errors.notFound')
    return askConsent({
      clientId: client_id,
      translator: createTranslator((await call('shop.current', {})).shop.language),
      signal,
      openBrowser,
      accept: (consent) =>
        call('google.connectAccount', { connection_id, client_id, type: 'drive', ...consent }),
    })
  },
})

const sheetFile = (folder: string): string => join(folder, 'to-google', 'export.xlsx')

/** Where an export is written on its way to Google. */
const stageSheet = desktopCall({
  name: 'google.stageSheet',
  needs,
  input: NoInput,
  async run(_input, { folder }) {
    await mkdir(join(folder, 'to-google'), { recursive: true, mode: 0o700 })
    await rm(sheetFile(folder), { force: true })
    return grantFiles([sheetFile(folder)], { isChosen: false })[0] as string
  },
})

const sendSheet = desktopCall({
  name: 'google.sendSheet',
  needs,
  input: OneConnection.extend({ name: text(250).min(1) }),
  async run({ connection_id, name }, { folder, call, signal, progress }) {
    try {
      const origin = (await call('sync.status', {})).station_id
      const uploading = { call, connection_id, origin, signal, progress }
      const { webViewLink } = await uploadToDrive(sheetFile(folder), { purpose: 'sheet', name }, uploading)
      // The sheet is in Drive whether or not a browser opens.
      if (webViewLink?.startsWith('https://docs.google.com/')) shell.openExternal(webViewLink).catch(() => {})
      return { name }
    } finally {
      await rm(sheetFile(folder), { force: true })
    }
  },
})

const backupPlan = desktopCall({
  name: 'google.backupPlan',
  needs: FOR_BACKUPS,
  input: NoInput,
  run: async (_input, { folder }) => readDrivePlan(folder),
})

const planBackups = desktopCall({
  name: 'google.planBackups',
  needs: FOR_BACKUPS,
  input: z.strictObject({ connection_id: Id.nullable() }),
  run: async ({ connection_id }, { folder }) =>
    changeDrivePlan(folder, { connection_id: connection_id ?? undefined, failed: undefined }),
})

const backUpNow = desktopCall({
  name: 'google.backUpNow',
  needs: FOR_BACKUPS,
  input: OneConnection,
  run: ({ connection_id }, { folder, call, signal, progress }) =>
    sendBackup(connection_id, { folder, call, signal, progress, now: Date.now() }),
})

export const googleCalls = [authorise, stageSheet, sendSheet, backupPlan, planBackups, backUpNow]

export const sendDriveBackups = everyFewMinutes(({ folder, call }, signal) =>
  sendBackupIfDue({ folder, call, signal, now: Date.now() }),
)
