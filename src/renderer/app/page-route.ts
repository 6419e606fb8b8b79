import type { MessageKey } from '@shared/locales'
import type { Needs } from '@shared/permissions'
import type { ComponentType, ReactElement } from 'react'

export interface PageRoute {
  path: string
  needs: Needs
  component: ComponentType
  /** Its place in the navigation, if it has one. `under` is the path of the page that it folds away below. */
  nav?: { group: NavGroup; label: MessageKey; icon: ReactElement; under?: string } & SettingsPlace
}

/** For a page of the group `setup`, which the settings' own menu lists. */
interface SettingsPlace {
  section?: SettingsSection
  /** The headings and settings on the page, by which the menu's search finds it. */
  finds?: readonly MessageKey[]
}

export const SETTINGS_SECTIONS = ['shop', 'selling', 'people', 'devices', 'data'] as const
type SettingsSection = (typeof SETTINGS_SECTIONS)[number]

export const NAV_GROUPS = ['selling', 'goods', 'figures', 'setup'] as const
type NavGroup = (typeof NAV_GROUPS)[number]
