import { sum } from '../arithmetic'
import type { Message } from '../failure'
import { lineTotal } from '../order-totals'
import { fromMilli, toMilli } from '../quantity'
import { type Basket, type BasketLine, isAbout, percentOf, worth } from './basket'
import { type Offer, reason } from './offers'
import { isItem } from './rule'

interface Pieces {
  line: BasketLine
  milli: number
}

/** The fixed prices and percentages whose minimums the sale meets, for each line that they are about. */
type ItemOffers = Map<BasketLine, Offer[]>

function savingAt(price: number, { line, milli }: Pieces): number {
  return Math.max(0, worth(line, milli) - lineTotal({ price, quantity_milli: milli }))
}

function itemSaving(offer: Offer, pieces: Pieces): number {
  const { line, milli } = pieces
  if (offer.kind === 'promotion_product') return percentOf(worth(line, milli), offer.promotion_percent)
  return savingAt(offer.items.find((item) => isItem(item, line))?.fixed_prices ?? line.price, pieces)
}

/** Of two that save the same, the older. */
function bestItemOffer(itemOffers: ItemOffers, pieces: Pieces): { offer?: Offer; saving: number } {
  let best: { offer?: Offer; saving: number } = { saving: 0 }
  for (const offer of itemOffers.get(pieces.line) ?? []) {
    const saving = itemSaving(offer, pieces)
    if (saving > best.saving) best = { offer, saving }
  }
  return best
}

function findItemOffers(basket: Basket, offers: readonly Offer[]): ItemOffers {
  const found: ItemOffers = new Map(basket.lines.map((line) => [line, []]))
  for (const offer of offers) {
    const lines = basket.lines.filter((line) =>
      offer.kind === 'fixed_prices' ? offer.items.some((item) => isItem(item, line)) : isAbout(offer, line),
    )
    if (basket.meets(offer, lines)) for (const line of lines) found.get(line)?.push(offer)
  }
  return found
}

/** Free pieces of some lines, the dearest first, up to a quantity. */
function takeDearest(lines: readonly BasketLine[], wantedMilli: number): Pieces[] {
  const taken: Pieces[] = []
  let missing = wantedMilli
  for (const line of lines.toSorted((a, b) => b.price - a.price)) {
    const milli = Math.min(missing, line.free_milli)
    if (milli > 0) taken.push({ line, milli })
    missing -= milli
  }
  return taken
}

/** The pieces of one more set, if there are enough. */
function nextSet(basket: Basket, combo: Offer): Pieces[] | undefined {
  const set: Pieces[] = []
  for (const part of combo.combo_product_variations) {
    const wanted = toMilli(part.quantity)
    const taken = takeDearest(
      basket.lines.filter((line) => isItem(part, line)),
      wanted,
    )
    if (sum(taken, ({ milli }) => milli) < wanted) return undefined
    set.push(...taken)
  }
  return set
}

function comboSaving(combo: Offer, value: number): number {
  if (combo.is_value_combo) return Math.max(0, value - combo.value_combo)
  if (combo.is_use_percent) return percentOf(value, combo.discount_by_percent, combo.max_promotion_by_percent)
  return Math.min(value, combo.discount_amount)
}

interface Candidate {
  combo: Offer
  set: Pieces[]
  saving: number
  /** What it saves beyond what its pieces would get by themselves. */
  gain: number
}

function candidateOf(basket: Basket, combo: Offer, itemOffers: ItemOffers): Candidate[] {
  const set = nextSet(basket, combo)
  if (!set) return []
  const saving = comboSaving(
    combo,
    sum(set, ({ line, milli }) => worth(line, milli)),
  )
  const gain = saving - sum(set, (pieces) => bestItemOffer(itemOffers, pieces).saving)
  return [{ combo, set, saving, gain }]
}

/** Why a combo would not apply, judged before any piece is taken. */
function comboReason(basket: Basket, combo: Offer, itemOffers: ItemOffers): Message {
  const [candidate] = candidateOf(basket, combo, itemOffers)
  if (candidate) return reason(candidate.saving > 0 ? 'betterOnGoods' : 'notCheaper')
  const has = combo.combo_product_variations.map((part) => ({
    wanted: toMilli(part.quantity),
    held: sum(basket.lines, (line) => (isItem(part, line) ? line.quantity_milli : 0)),
  }))
  const quantity = fromMilli(sum(has, ({ wanted, held }) => Math.max(0, wanted - held)))
  return has.some(({ held }) => held > 0) ? reason('comboLacks', { quantity }) : reason('noGoods')
}

function applyCombos(basket: Basket, combos: readonly Offer[], itemOffers: ItemOffers): void {
  for (const combo of combos) basket.refuse(combo, comboReason(basket, combo, itemOffers))
  for (;;) {
    const [best] = combos
      .flatMap((combo) => candidateOf(basket, combo, itemOffers))
      .sort((a, b) => b.gain - a.gain)
    if (!best || best.gain <= 0) return
    const { combo, set, saving } = best
    // Like sets are taken together, so that the work grows with the lines and not with their quantities.
    const times = Math.min(...set.map(({ line, milli }) => Math.floor(line.free_milli / milli)))
    for (const { line, milli } of set) line.free_milli -= milli * times
    basket.reduce(
      combo,
      saving * times,
      set.map(({ line }) => line),
      set.map(({ line, milli }) => worth(line, milli)),
    )
  }
}

function applyUpsells(basket: Basket, upsells: readonly Offer[], itemOffers: ItemOffers): void {
  const addOns = upsells.flatMap((offer) => offer.items.map((item) => ({ offer, item })))
  for (const { offer, item } of addOns.sort((a, b) => a.item.fixed_prices - b.item.fixed_prices)) {
    const lines = basket.lines.filter((line) => isItem(item, line))
    for (const pieces of takeDearest(lines, toMilli(item.quantity))) {
      const saving = savingAt(item.fixed_prices, pieces)
      if (saving === 0) basket.refuse(offer, reason('notCheaper'))
      if (saving <= bestItemOffer(itemOffers, pieces).saving) continue
      pieces.line.free_milli -= pieces.milli
      basket.reduce(offer, saving, [pieces.line], [1])
    }
    if (lines.length > 0) basket.refuse(offer, reason('betterOnGoods'))
  }
  for (const offer of upsells) basket.refuse(offer, reason('upsellWaits'))
}

function applyItemOffers(basket: Basket, itemOffers: ItemOffers): void {
  for (const [line, offers] of itemOffers) {
    const { offer: best, saving } = bestItemOffer(itemOffers, { line, milli: line.free_milli })
    if (best) basket.reduce(best, saving, [line], [1])
    for (const offer of offers.filter((other) => other !== best)) {
      const saves = itemSaving(offer, { line, milli: line.quantity_milli }) > 0
      basket.refuse(offer, reason(saves ? 'betterOnGoods' : 'notCheaper'))
    }
  }
}

/**
 * Gives each piece at most one of a combo, an upsell price, a fixed price and a percentage. It returns the upsells
 * that the sale's other goods have earned.
 */
export function applyOnGoods(basket: Basket, offers: readonly Offer[]): Offer[] {
  const ofKind = (...kinds: Offer['kind'][]): Offer[] => offers.filter(({ kind }) => kinds.includes(kind))
  const itemOffers = findItemOffers(basket, ofKind('fixed_prices', 'promotion_product'))
  const upsells = ofKind('upsell').filter((offer) =>
    basket.meets(
      offer,
      basket.lines.filter((line) => isAbout(offer, line) && !offer.items.some((item) => isItem(item, line))),
    ),
  )
  applyCombos(basket, ofKind('combo'), itemOffers)
  applyUpsells(basket, upsells, itemOffers)
  applyItemOffers(basket, itemOffers)
  return upsells
}
