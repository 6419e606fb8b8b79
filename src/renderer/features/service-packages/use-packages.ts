import { usesPackages } from '@shared/crm/settings'
import { useRead } from '../../app/api'

/** Undefined until the settings have come. */
export function usePackagesAreOn(): boolean | undefined {
  const settings = useRead('crm.settings', {}).data
  return settings && usesPackages(settings.crm_settings)
}
