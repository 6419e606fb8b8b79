import type { Level, Place } from '@shared/address'

/** A place within its country's tree. */
export interface Area extends Place {
  level: Level
  parent?: Area
  children: Area[]
}

export class Gazetteer {
  readonly provinces: Area[] = []
  private readonly areas = new Map<string, Area>()

  /** The publishers' names come with stray spaces and decomposed accents. */
  add(level: Level, place: Place, parent?: Area): Area {
    const area: Area = { ...place, name: tidy(place.name), level, parent, children: [] }
    this.areas.set(`${level} ${area.id}`, area)
    const siblings = parent?.children ?? this.provinces
    siblings.push(area)
    return area
  }

  find(level: Level, id: string | undefined): Area | undefined {
    return this.areas.get(`${level} ${id}`)
  }

  all(): Area[] {
    return [...this.areas.values()]
  }
}

export function tidy(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim()
}

/** The area and those that hold it, from the smallest up. */
export function lineage(area: Area | undefined): Area[] {
  return area ? [area, ...lineage(area.parent)] : []
}

export function provinceOf(area: Area): Area {
  return area.parent ? provinceOf(area.parent) : area
}

export function toPlace({ level: _level, parent: _parent, children: _children, ...place }: Area): Place {
  return place
}

export async function rowsOf<Rows>(file: Promise<{ default: string }>): Promise<Rows> {
  return JSON.parse((await file).default)
}

export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined
  return () => {
    loading ??= load()
    return loading
  }
}
