import type { ComponentType } from 'react'
import { RestoreAtFirstRun } from '../backups/RestoreAtFirstRun'
import { JoinButton } from '../stations/JoinButton'

/** Ways to begin with a shop that exists already. Each is a minimal button that opens a dialog of its own. */
export const OTHER_STARTS: Record<string, ComponentType> = { JoinButton, RestoreAtFirstRun }
