import { existsSync, realpathSync, statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import { refusal } from '@shared/failure'
import { databaseFile } from '../paths'

export type Place = 'local' | 'synced' | 'network'

/** What Linux calls NFS, SMB, CIFS, SMB2 and AFS. */
const NETWORK_FILESYSTEMS = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x5346414f]
/** `\\server\share`, also in its long form. `\\?\C:\` is a local disk. */
const SHARE = /^\\\\(\?\\UNC\\|(?![?.]\\))/i
const SYNCED_FOLDER =
  /[\\/](OneDrive( ?-[^\\/]+)?|Dropbox( \([^\\/]+\))?|Google ?Drive|My Drive|Drive của tôi|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|ownCloud|SynologyDrive)([\\/]|$)/i

export function classifyPlace(path: string, filesystem?: number): Place {
  if (SHARE.test(path) || NETWORK_FILESYSTEMS.includes((filesystem ?? 0) >>> 0)) return 'network'
  return SYNCED_FOLDER.test(path) ? 'synced' : 'local'
}

export function placeOf(folder: string): Place {
  try {
    // On Windows this leads from a mapped drive's letter to its share.
    return classifyPlace(realpathSync.native(folder), statfsSync(folder).type)
  } catch {
    const byName = classifyPlace(folder)
    return byName !== 'local' || dirname(folder) === folder ? byName : placeOf(dirname(folder))
  }
}

/** SQLite's locks and log do not work across a network. A shop that is there already opens, under a warning. */
export function refuseNewShopOnNetwork(folder: string): void {
  if (!existsSync(databaseFile(folder)) && placeOf(folder) === 'network')
    throw refusal('faults.onNetwork', { folder })
}
