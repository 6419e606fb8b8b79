import { Route } from '@shared/routes'

export const SHIFTS_ROUTE = `${Route.Counter}/shifts`
