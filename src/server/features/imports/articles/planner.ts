import type { CodeClaims } from '../pipeline/code-claims'
import type { Remark } from '../pipeline/import-plan'
import type { PlaceFinder } from './place-finder'

/** What the plans of a file's articles share. */
export interface Planner {
  codes: CodeClaims
  places: PlaceFinder
  /** The article that has each of the file's serial numbers now. */
  serials: Map<string, { id: number; name: string }>
  zone: string
  today: string
  problems: Remark[]
  notices: Remark[]
}
