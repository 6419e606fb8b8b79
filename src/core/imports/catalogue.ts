import { barcodeKey } from '@shared/barcode'
import { present } from '@shared/collections'
import type { NewGoods } from '@shared/import-wording'
import type { ListedGoods } from '@shared/listings'
import { codeKey } from '@shared/text'
import { codeColumns, lastProductNumber } from '../catalog/store'
import { PLAIN_PRODUCT, PLAIN_VARIATION, type Product, type Variation } from '../catalog/tables'
import type { CommandContext } from '../engine/context'
import { naturalId } from '../engine/ids'
import { forKeys, insertRows } from '../engine/rows'
import { linkedVariationIds } from '../listings/store'
import type { Db } from '../tables'

interface Families {
  of: readonly (Variation | undefined)[]
  names: string[]
  productCodes: string[]
}

/**
 * The part of the catalogue that one batch names, with what the batch adds to it. Callers hold its rows
 * and read their ids only after `save`, which gives new ones theirs.
 */
export class Catalogue {
  private readonly products = new Map<string, Product>()
  private readonly variations = new Map<string, Variation>()
  private readonly named = new Map<string, Product[]>()
  private readonly coded = new Map<string | null, Product>()
  private readonly families = new Map<Product, Variation[]>()
  private readonly parents = new Map<Variation, Product>()
  private readonly skus = new Map<string | null, Variation>()
  private readonly barcodes = new Map<string | null, Variation>()
  private readonly links = new Map<object, Variation>()
  private readonly newProducts: Product[] = []
  private readonly newVariations: Variation[] = []
  private toldOf = 0

  constructor(
    private readonly db: Db,
    /** Whether it may hold goods that earlier batches of the same import added. */
    readonly isMidImport = false,
  ) {}

  /** Loads the variations with these SKUs or barcodes, which is all that most order lines need. */
  async loadCodes(column: 'sku_key' | 'barcode_key', codes: readonly string[]): Promise<void> {
    const keys = codes.map(column === 'sku_key' ? codeKey : barcodeKey)
    await this.loadVariations(column, keys)
  }

  /** Loads the variations that marketplaces' lines are linked to. */
  async loadLinks(listed: readonly [line: object, ListedGoods][]): Promise<void> {
    const ids = await linkedVariationIds(
      this.db,
      listed.map(([, goods]) => goods),
    )
    await this.loadVariations(
      'id',
      ids.flatMap((id) => id ?? []),
    )
    for (const [index, [line]] of listed.entries()) {
      const variation = this.variations.get(ids[index] ?? '')
      if (variation) this.links.set(line, variation)
    }
  }

  linkedTo(line: object): Variation | undefined {
    return this.links.get(line)
  }

  /** Loads whole products: those of these variations, names and codes. It comes once, after `loadCodes`. */
  async loadFamilies({ of, names, productCodes }: Families): Promise<void> {
    await this.loadProducts(
      'id',
      of.flatMap((variation) => variation?.product_id ?? []),
    )
    await this.loadProducts('name_key', names.map(codeKey))
    await this.loadProducts('custom_id', productCodes)
    const variations = await forKeys([...this.products.keys()], (ids) =>
      this.db.selectFrom('variations').selectAll().where('product_id', 'in', ids).orderBy('display_id'),
    )
    for (const row of variations) {
      this.keepVariation(this.variations.get(row.id) ?? row, present(this.products.get(row.product_id)))
    }
  }

  withSku(sku: string | undefined): Variation | undefined {
    return sku ? this.skus.get(codeKey(sku)) : undefined
  }

  withBarcode(barcode: string | undefined): Variation | undefined {
    return barcode ? this.barcodes.get(barcodeKey(barcode)) : undefined
  }

  productsNamed(name: string | undefined): Product[] {
    return (name && this.named.get(codeKey(name))) || []
  }

  productWithCode(code: string | undefined): Product | undefined {
    return code ? this.coded.get(code) : undefined
  }

  productOf(variation: Variation): Product {
    return present(this.parents.get(variation))
  }

  variationsOf(product: Product): Variation[] {
    return present(this.families.get(product))
  }

  variationsNamed(products: readonly Product[], name = ''): Variation[] {
    return products
      .flatMap((product) => this.variationsOf(product))
      .filter((variation) => codeKey(variation.name) === codeKey(name))
  }

  addProduct(fields: Partial<Product> & Pick<Product, 'name' | 'custom_id' | 'note'>): Product {
    const name_key = codeKey(fields.name)
    const product = {
      id: '',
      ...PLAIN_PRODUCT,
      ...fields,
      name_key,
      display_id: 0,
      image_id: null,
      revision: 1,
      inserted_at: 0,
    }
    this.newProducts.push(product)
    this.keepProduct(product)
    return product
  }

  addVariation(product: Product, fields: Partial<Variation> & Pick<Variation, 'name'>): Variation {
    const codes = codeColumns(fields.custom_id, fields.barcode)
    const variation = {
      id: '',
      product_id: '',
      display_id: Math.max(0, ...this.variationsOf(product).map((other) => other.display_id)) + 1,
      retail_price: 0,
      image_id: null,
      allow_oversell: 0,
      is_hidden: 0,
      ...PLAIN_VARIATION,
      ...fields,
      ...codes,
    }
    this.newVariations.push(variation)
    this.keepVariation(variation, product)
    return variation
  }

  /** What has been added since it was last asked. */
  takeNewGoods(): NewGoods[] {
    const added = this.newVariations.slice(this.toldOf)
    this.toldOf = this.newVariations.length
    return added.map((variation) => ({
      sku: variation.custom_id,
      name: this.productOf(variation).name,
      variation_name: variation.name,
    }))
  }

  /** Lets later documents of the batch see a variation's new codes as taken. */
  claimCodes(variation: Variation): void {
    this.skus.set(variation.sku_key, variation)
    this.barcodes.set(variation.barcode_key, variation)
  }

  async save(context: CommandContext): Promise<void> {
    if (this.newVariations.length === 0) return
    const last = await lastProductNumber(this.db)
    for (const [index, product] of this.newProducts.entries()) {
      const firstSku = present(this.variationsOf(product)[0]).sku_key
      const id = naturalId('product', product.custom_id, product.name_key, firstSku)
      Object.assign(product, { id, display_id: last + index + 1, inserted_at: context.now })
    }
    await this.freeIds('products', this.newProducts, context)
    for (const variation of this.newVariations) {
      variation.product_id = this.productOf(variation).id
      const key = variation.sku_key ? [variation.sku_key] : [variation.product_id, codeKey(variation.name)]
      variation.id = naturalId('variation', ...key)
    }
    await this.freeIds('variations', this.newVariations, context)
    await insertRows(this.db, 'products', this.newProducts)
    await insertRows(this.db, 'variations', this.newVariations)
  }

  /** A row that was renamed since it was imported still holds the id of its old name. */
  private async freeIds(
    table: 'products' | 'variations',
    rows: readonly { id: string }[],
    context: CommandContext,
  ): Promise<void> {
    const stored = await forKeys(
      rows.map((row) => row.id),
      (ids) => this.db.selectFrom(table).select('id').where('id', 'in', ids),
    )
    const taken = new Set(stored.map((row) => row.id))
    for (const row of rows) {
      if (taken.has(row.id)) row.id = context.newId('catalogue')
      taken.add(row.id)
    }
  }

  private async loadVariations(column: 'id' | 'sku_key' | 'barcode_key', keys: string[]): Promise<void> {
    const found = await forKeys(keys, (some) =>
      this.db.selectFrom('variations').selectAll().where(column, 'in', some),
    )
    for (const variation of found.filter(({ id }) => !this.variations.has(id))) {
      this.variations.set(variation.id, variation)
      this.claimCodes(variation)
    }
  }

  private async loadProducts(column: 'id' | 'name_key' | 'custom_id', keys: string[]): Promise<void> {
    const products = await forKeys(keys, (some) =>
      this.db.selectFrom('products').selectAll().where(column, 'in', some).orderBy('display_id'),
    )
    for (const product of products) if (!this.products.has(product.id)) this.keepProduct(product)
  }

  private keepProduct(product: Product): void {
    this.products.set(product.id, product)
    this.families.set(product, [])
    this.named.set(product.name_key, [...(this.named.get(product.name_key) ?? []), product])
    if (!this.coded.has(product.custom_id)) this.coded.set(product.custom_id, product)
  }

  private keepVariation(variation: Variation, product: Product): void {
    this.variationsOf(product).push(variation)
    this.parents.set(variation, product)
    this.claimCodes(variation)
  }
}
