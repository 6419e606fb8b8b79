import { Route } from '@shared/routes'

export const EDIT_ORDER_ROUTE = `${Route.Orders}/:id/edit`

export const orderLink = (id: string): string => `${Route.Orders}?open=${id}`
export const editLink = (id: string): string => EDIT_ORDER_ROUTE.replace(':id', id)
export const copyLink = (id: string): string => `${Route.NewOrder}?copy=${id}`
