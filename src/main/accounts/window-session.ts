import type { Roster } from '@core/accounts/entries'
import type { AppEvent } from '@shared/app-events'
import { refusal } from '@shared/failure'
import type { Endpoint } from '@shared/rpc'
import { changesRoster, keepsSecrets, type RosterUser, readRoster } from './roster'

/** `open` is a shop without passwords, which acts as its owner, or a folder without a shop. */
export type SessionState = 'open' | 'signed_out' | 'signed_in' | 'locked'

/** `left` means that what the screens hold was another user's. */
export type SessionChange = 'state' | 'left'

/** Who is at this computer. Only the main process holds it. */
export class WindowSession {
  state: SessionState = 'signed_out'
  /** Whose input is on the screens. In an open shop, the owner. */
  user: RosterUser | undefined
  roster: Roster | null = null
  private reading: Promise<void> | undefined
  private ownChanges = 0
  private readonly listeners = new Set<(change: SessionChange) => void>()

  constructor(private readonly shop: Endpoint) {
    shop.subscribe((event: AppEvent) => {
      if (changesRoster(event)) this.refresh()
    })
  }

  onChange(listener: (change: SessionChange) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Resolves once the state is that of the shop as it now is. It rejects while the shop cannot be opened. */
  async settled(): Promise<void> {
    let awaited: Promise<void> | undefined
    do {
      awaited = this.reading ?? this.refresh()
      await awaited
    } while (awaited !== this.reading)
  }

  /** Reads again who may sign in, as after the shop's file was replaced. */
  refresh(): Promise<void> {
    const isOwnChange = this.ownChanges > 0
    const reading = Promise.resolve(this.reading)
      .catch(() => {})
      .then(async () => this.follow(await readRoster(this.shop), isOwnChange))
    this.reading = reading
    reading.catch(() => {
      if (this.reading === reading) this.reading = undefined
    })
    return reading
  }

  /** A secret that is changed from this screen does not lock it, as one changed elsewhere does. */
  async whileChangingAccounts<Result>(work: () => Promise<Result>): Promise<Result> {
    this.ownChanges += 1
    try {
      return await work()
    } finally {
      this.ownChanges -= 1
    }
  }

  /** For a user who has just proved who they are. */
  async admit(userId: string): Promise<void> {
    await this.settled()
    if (this.state === 'open') return
    const user = this.roster?.users.find(({ id }) => id === userId)
    if (!user) throw refusal('accounts.inactive')
    this.become('signed_in', user)
  }

  lock(): void {
    if (this.state === 'signed_in') this.become('locked', this.user)
  }

  signOut(): void {
    if (this.state !== 'open') this.become('signed_out', undefined)
  }

  private follow(roster: Roster | null, isOwnChange: boolean): void {
    const before = this.user
    this.roster = roster
    const user = roster?.users.find(({ id }) => id === before?.id)
    if (!roster?.is_protected) {
      this.become(
        'open',
        roster?.users.find(({ is_owner }) => is_owner),
      )
    } else if (!before || !user) this.become('signed_out', undefined)
    else if (this.state === 'locked') this.become('locked', user)
    else {
      const isStillKnown = isOwnChange || (this.state === 'signed_in' && keepsSecrets(before, user))
      this.become(isStillKnown ? 'signed_in' : 'locked', user)
    }
  }

  private become(state: SessionState, user: RosterUser | undefined): void {
    const hasLeft = this.user !== undefined && this.user.id !== user?.id
    this.state = state
    this.user = user
    for (const listener of [...this.listeners]) listener(hasLeft ? 'left' : 'state')
  }
}
