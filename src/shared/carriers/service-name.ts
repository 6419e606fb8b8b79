import type { Translate } from '../translator'
import { isServiceLevel } from './catalogue'

export function serviceName(service: string, t: Translate): string {
  return isServiceLevel(service) ? t(`carriers.services.${service}`) : service
}
