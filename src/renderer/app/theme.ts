import { Classes } from '@blueprintjs/core'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

interface Theme {
  isDark: boolean
  toggle(): void
}

export const useTheme = create<Theme>()(
  persist(
    (set) => ({
      isDark: matchMedia('(prefers-color-scheme: dark)').matches,
      toggle: () => set(({ isDark }) => ({ isDark: !isDark })),
    }),
    { name: 'theme' },
  ),
)

function applyTheme({ isDark }: Theme): void {
  document.body.classList.toggle(Classes.DARK, isDark)
}

applyTheme(useTheme.getState())
useTheme.subscribe(applyTheme)
