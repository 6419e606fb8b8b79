import { MODULES } from '../modules'

export const TABLE_TEMPLATES = ['blank', 'deals', 'complaints', 'appointments'] as const
export type TableTemplate = (typeof TABLE_TEMPLATES)[number]

export interface CrmSettings {
  /** Holds the CRM's module id while that is on. */
  active_module: number[]
  is_use_service_package: boolean
}

export function crmSettingsOf(
  shop: { active_module: number[] },
  { is_use_service_package }: Pick<CrmSettings, 'is_use_service_package'>,
): CrmSettings {
  return { active_module: shop.active_module.filter((id) => id === MODULES.crm.id), is_use_service_package }
}

export function usesPackages({ active_module, is_use_service_package }: CrmSettings): boolean {
  return active_module.includes(MODULES.crm.id) && is_use_service_package
}
