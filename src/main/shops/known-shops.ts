import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { unique } from '@shared/collections'
import { z } from 'zod'
import { openForReading, type Sqlite } from '../db/sqlite'
import { replaceFile } from '../durable-file'
import { databaseFile, defaultShopFolder } from '../paths'

const ShopList = z.object({ folders: z.array(z.string()), last: z.string().optional() })
type ShopList = z.output<typeof ShopList>

export interface KnownShop {
  folder: string
  /** Null where the folder holds no shop that can be read. */
  name: string | null
  currency: string | null
  is_protected: boolean
  /** The folder that is always listed, and that the command line uses without `--data`. */
  is_first: boolean
}

function listFile(): string {
  return join(dirname(defaultShopFolder()), 'shops.json')
}

/** A damaged list loses no shop: the folders that Sampan made are found again. */
function readList(): ShopList {
  try {
    return ShopList.parse(JSON.parse(readFileSync(listFile(), 'utf8')))
  } catch {
    return { folders: madeFolders() }
  }
}

function writeList(list: ShopList): void {
  mkdirSync(dirname(listFile()), { recursive: true, mode: 0o700 })
  replaceFile(listFile(), JSON.stringify({ ...list, folders: unique(list.folders) }, null, 2))
}

function numberedFolder(number: number): string {
  return join(dirname(defaultShopFolder()), `${basename(defaultShopFolder())}-${number}`)
}

function madeFolders(): string[] {
  const folders: string[] = []
  while (existsSync(numberedFolder(folders.length + 2))) folders.push(numberedFolder(folders.length + 2))
  return folders
}

export function holdsShop(folder: string): boolean {
  return describeShop(folder).name !== null
}

/** A shop that this version has not opened yet lacks the table. */
function hasPasswords(sqlite: Sqlite): boolean {
  const hasTable = sqlite.prepare("select 1 from sqlite_schema where name = 'sign_in_methods'").get()
  return Boolean(hasTable && sqlite.prepare('select 1 from sign_in_methods').get())
}

/** Read without the shop's lock, so that a shop which is open elsewhere is named too. */
function describeShop(folder: string): KnownShop {
  const unread = {
    folder,
    name: null,
    currency: null,
    is_protected: false,
    is_first: folder === defaultShopFolder(),
  }
  let sqlite: Sqlite | undefined
  try {
    sqlite = openForReading(databaseFile(folder))
    const shop = sqlite.prepare('select name, currency from shop').get() as Partial<KnownShop> | undefined
    return { ...unread, ...shop, is_protected: hasPasswords(sqlite) }
  } catch {
    return unread
  } finally {
    sqlite?.close()
  }
}

/** This computer's shops. `current` is among them even if it was only opened with `--data`. */
export function knownShops(current?: string): KnownShop[] {
  const { folders } = readList()
  return unique([defaultShopFolder(), ...folders, ...(current ? [current] : [])])
    .map(describeShop)
    .filter(({ folder, name }) => name !== null || folder === current || folders.includes(folder))
}

/** What the app opens unless `--data` says otherwise. A folder that is gone, as on an unplugged disk, is not made anew. */
export function lastShopFolder(): string {
  const { last } = readList()
  return last && existsSync(last) ? last : defaultShopFolder()
}

export function addShop(folder: string): void {
  const list = readList()
  writeList({ ...list, folders: [...list.folders, folder] })
}

/** The shop that is left joins the list, so that there is a way back to it. */
export function rememberSwitch(from: string, to: string): void {
  const kept = readList().folders.filter((folder) => folder !== from || existsSync(databaseFile(from)))
  writeList({ folders: [...kept, ...(holdsShop(from) ? [from] : []), to], last: to })
}

/** Its files stay where they are. */
export function forgetShop(folder: string): void {
  const { folders, last } = readList()
  writeList({
    folders: folders.filter((other) => other !== folder),
    last: last === folder ? undefined : last,
  })
}

/** An empty folder beside the first shop's. */
export function makeShopFolder(): string {
  let number = 2
  while (existsSync(numberedFolder(number))) number += 1
  mkdirSync(numberedFolder(number), { recursive: true, mode: 0o700 })
  return numberedFolder(number)
}
