import type { Message } from '@shared/failure'
import type { Actor, Needs } from '@shared/permissions'
import type { z } from 'zod'
import type { Shop } from '../shop/tables'
import type { Db, TableName } from '../tables'
import type { CommandContext } from './context'

/** What every entry of the registry declares, whichever process runs it. */
export interface Declaration<Name extends string, Input extends z.ZodType> {
  name: Name
  needs: Needs
  /** Part of the contract with outside programs: its input and result may only grow. */
  public?: true
  input: Input
}

/**
 * A `fact` already happened and is always recorded; a `request` may be refused; an `online` command
 * needs the authority; a `local` one changes only this station's tables and is not logged.
 */
export type CommandKind = 'fact' | 'request' | 'online' | 'local'

export interface Command<Name extends string = string, Input extends z.ZodType = z.ZodType, Result = unknown>
  extends Declaration<Name, Input> {
  type: 'command'
  kind: CommandKind
  /** Raised when a released input changes its meaning. The default is 1. */
  version?: number
  /** Turns the input of an earlier version, which an older station may still send, into today's. */
  upgrade?(input: unknown, fromVersion: number): unknown
  /** Fields of an `online` command's input that are kept out of the log. */
  conceals?: readonly string[]
  /** It decides by confidential rows, so a station that is denied them has the authority run it. */
  readsConfidential?: true
  /** With such an input it is `online`, whatever its kind: spending points, say. */
  isOnlineFor?(input: z.output<Input>): boolean
  /** What an `online` command does to local tables, such as printing, when another station had it run. */
  atStation?(tx: Db, input: z.output<Input>, result: NoInfer<Result>, context: CommandContext): Promise<void>
  /** The station does it by itself, to its own rows, so it may be in the name of a user who does not work there. */
  isHousekeeping?: true
  /** A fact that moved goods or money: a refused request that made what it names is then booked too, and flagged. */
  isBinding?: true
  /** What a fact's result says was not done. The authority flags one that has more of these than its station saw. */
  setbacks?(result: NoInfer<Result>): Message[]
  /**
   * For a small command that a person waits for: it is answered once it is on disk, and the derived tables follow
   * in a transaction of their own. Lists wait for that one, so it must be short.
   */
  answersEarly?: true
  /** Only for the command that creates the shop: the shop and user that it is about to write. */
  founds?(input: z.output<Input>, commandId: string): { shop: Shop; actor: Actor }
  run(tx: Db, input: z.output<Input>, context: CommandContext): Promise<Result>
}

export interface QueryContext {
  shop: Shop
  actor: Actor
  now: number
}

/** Each lane is a thread with its own read-only connection, so slow work in one never delays another. */
export type Lane = 'lists' | 'scans' | 'reports' | 'files' | 'backups'

export interface Query<Name extends string = string, Input extends z.ZodType = z.ZodType, Result = unknown>
  extends Declaration<Name, Input> {
  type: 'query'
  /** A change to one of these tables refreshes the screens that show this query. */
  reads: readonly TableName[]
  /** The default is `lists`. */
  lane?: Lane
  run(db: Db, input: z.output<Input>, context: QueryContext): Promise<Result>
}

export function command<const Name extends string, Input extends z.ZodType, Result>(
  entry: Omit<Command<Name, Input, Result>, 'type'>,
): Command<Name, Input, Result> {
  return { ...entry, type: 'command' }
}

export function query<const Name extends string, Input extends z.ZodType, Result>(
  entry: Omit<Query<Name, Input, Result>, 'type'>,
): Query<Name, Input, Result> {
  return { ...entry, type: 'query' }
}

interface Runnable extends Declaration<string, z.ZodType> {
  run(...args: never[]): unknown
}

/** The typed contract of a list of entries: each name with its input and result. */
export type ContractOf<Entry extends Runnable> = {
  [One in Entry as One['name']]: { input: z.input<One['input']>; result: Awaited<ReturnType<One['run']>> }
}
