import { useEffect } from 'react'
import { type CallName, queryClient } from '../../app/api'

// Backups live in files and not in tables, so no `changed` event tells of them.

const OF_BACKUPS: readonly CallName[] = ['backups.status', 'backups.list', 'backups.worries']

export async function refreshBackups(): Promise<void> {
  await Promise.all(
    OF_BACKUPS.map((name) => queryClient.invalidateQueries({ queryKey: [name] }, { cancelRefetch: false })),
  )
}

export function useBackupsRefreshed(everyMs: number): void {
  useEffect(() => {
    const timer = setInterval(refreshBackups, everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
}
