import {
  addCodes,
  createPromotion,
  removeCode,
  removePromotion,
  setPromotionActive,
  updatePromotion,
} from './commands'
import { holdCoupon, releaseCoupon } from './holds'
import { ordersOfPromotion } from './orders-of'
import { listCodes, listPromotions, promotionDetail, saleSituation } from './read'

export const promotionEntries = [
  createPromotion,
  updatePromotion,
  setPromotionActive,
  removePromotion,
  addCodes,
  removeCode,
  holdCoupon,
  releaseCoupon,
  listPromotions,
  promotionDetail,
  listCodes,
  ordersOfPromotion,
  saleSituation,
] as const
