import type { Command } from 'commander'
import { addCall } from './call'
import { addCheck } from './check'
import { addInit } from './init'
import { addList } from './list'
import { addStatus } from './status'

/** In the order that the help lists them. */
export const COMMANDS: readonly ((program: Command) => void)[] = [
  addInit,
  addList,
  addStatus,
  addCall,
  addCheck,
]
