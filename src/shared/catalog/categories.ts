import { byId } from '../collections'

export interface Category {
  id: string
  name: string
  parent_id: string | null
  /** In hundredths of a percent; null where its parent's rate applies, or at the top the shop's. */
  tax_rate: number | null
  /** Its products keep it, and show it as deleted. */
  is_removed: number
}

export const PATH_SEPARATOR = ' > '

export class CategoryTree {
  private readonly known: Map<string, Category>
  private readonly children: Map<string | null, Category[]>

  constructor(categories: readonly Category[]) {
    this.known = byId(categories)
    this.children = Map.groupBy(categories, (category) => category.parent_id)
  }

  get(id: string | null): Category | undefined {
    return id === null ? undefined : this.known.get(id)
  }

  /** From the top down to the category itself. */
  lineage(id: string | null): Category[] {
    const category = this.get(id)
    return category ? [...this.lineage(category.parent_id), category] : []
  }

  path(id: string | null): string {
    return this.lineage(id)
      .map(({ name }) => name)
      .join(PATH_SEPARATOR)
  }

  /** Its own rate or its nearest ancestor's; null where the shop's applies. */
  taxRate(id: string | null): number | null {
    return this.lineage(id).findLast(({ tax_rate }) => tax_rate !== null)?.tax_rate ?? null
  }

  /** Everything below a category, or with null the whole tree, each parent before its children. */
  below(id: string | null): Category[] {
    return (this.children.get(id) ?? []).flatMap((child) => [child, ...this.below(child.id)])
  }
}
