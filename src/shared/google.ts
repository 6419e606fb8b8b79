/** Only the files that Sampan itself makes. */
export const DRIVE_SCOPE = 'https://www.googleapis.com/auth/drive.file'

/** A multiple of the 256 KiB that Drive asks for, which as base64 fits in one call between stations. */
export const DRIVE_CHUNK_BYTES = 2 * 1024 * 1024

export const DRIVE_BACKUPS_KEPT = 7

export const DRIVE_PURPOSES = ['sheet', 'backup'] as const
export type DrivePurpose = (typeof DRIVE_PURPOSES)[number]
