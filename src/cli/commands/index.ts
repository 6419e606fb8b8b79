import type { Command } from 'commander'
import { addAddress } from './address'
import { addBackups } from './backup'
import { addCall } from './call'
import { addCheck } from './check'
import { addDemo } from './demo'
import { addExport } from './export'
import { addHub } from './hub'
import { addImport } from './import'
import { addImportHistory } from './imports'
import { addInit } from './init'
import { addList } from './list'
import { addPassword } from './password'
import { addPrint } from './print'
import { addReport } from './report'
import { addShops } from './shops'
import { addStatus } from './status'
import { addTemplate } from './template'
import { addToken } from './token'

/** In the order that the help lists them. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addInit,
  addDemo,
  addImport,
  addImportHistory,
  addList,
  addStatus,
  addReport,
  addTemplate,
  addExport,
  addPrint,
  addAddress,
  addCall,
  addToken,
  addCheck,
  addPassword,
  addShops,
  addHub,
  addBackups,
]
