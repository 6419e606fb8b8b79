export const orderList = {}
