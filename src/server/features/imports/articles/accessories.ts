import { foldCode } from '@shared/codes/code-text'
import { distinct, groupBy, indexBy } from '@shared/iterables'
import { LIMITS } from '@shared/limits'
import type { Tx } from '@server/base/db/context'
import type { Db } from '@server/base/db/driver'
import { saveAccessories } from '@server/features/catalog/save-accessories'
import { loadAccessories } from '@server/ledger/catalog/accessories'
import { nameKey } from '../pipeline/name-key'
import type { ArticleDraft } from './article-draft'
import type { KnownArticle } from './known-articles'
import type { Planner } from './planner'

/** An article of the firm by its id, or one that the file adds. */
type ArticleRef = number | ArticleDraft

export interface AccessoryPlan {
  ref: ArticleRef
  name: string
  amount: number
  is_optional: boolean
}

const WITH_AMOUNT = /^(\d+)\s*(?:[x×*]|stk\.?|stück)?\s+(.+)$|^(\d+)[x×](.+)$/i

/** By number or name, among the firm's articles and the file's. */
async function loadFinder(
  db: Db,
  drafts: ArticleDraft[],
  known: Map<ArticleDraft, KnownArticle>,
): Promise<(text: string) => Pick<AccessoryPlan, 'ref' | 'name'> | undefined> {
  const stored = await db
    .selectFrom('articles')
    .select(['id', 'name', 'code'])
    .where('archived_at', 'is', null)
    .execute()
  const all = [
    ...stored.map(({ id, name, code }) => ({ ref: id, name, code })),
    ...drafts.flatMap((ref) =>
      known.has(ref) ? [] : { ref, name: ref.values.name ?? '', code: ref.values.code ?? '' },
    ),
  ]
  const [byCode, byName] = [groupBy(all, (it) => foldCode(it.code)), groupBy(all, (it) => nameKey(it.name))]
  return (text) => {
    const [only, another] = byCode.get(foldCode(text)) ?? byName.get(nameKey(text)) ?? []
    return another ? undefined : only
  }
}

/** For each article, the accessories that it lacks or has in another amount. None is taken away. */
export async function planAccessories(
  db: Db,
  drafts: ArticleDraft[],
  known: Map<ArticleDraft, KnownArticle>,
  { problems, notices }: Planner,
): Promise<Map<ArticleDraft, AccessoryPlan[]>> {
  const owners = drafts.filter((draft) => draft.accessories.length > 0)
  if (owners.length === 0) return new Map()
  const find = await loadFinder(db, drafts, known)
  const storedOf = await loadAccessories(
    db,
    owners.map((draft) => known.get(draft)?.id),
  )

  function read(text: string): Omit<AccessoryPlan, 'is_optional'> | undefined {
    const whole = find(text)
    if (whole) return { ...whole, amount: 1 }
    const [amount, rest] = WITH_AMOUNT.exec(text)?.slice(1).filter(Boolean) ?? []
    const named = rest ? find(rest.trim()) : undefined
    return named && { ...named, amount: Number(amount) }
  }

  function plan(draft: ArticleDraft): AccessoryPlan[] {
    const own = known.get(draft)?.id
    const wanted = draft.accessories.flatMap(({ text, is_optional }) =>
      (read(text) ? [text] : text.split(/,(?!\d)/)).flatMap((part) => {
        const value = part.trim()
        const found = read(value)
        const where = { row: draft.row, field: is_optional ? 'optional_accessories' : 'accessories' } as const
        if (!found || found.ref === (own ?? draft))
          notices.push({ key: 'imports:notice.unknown_accessory', ...where, values: { value } })
        else if (found.amount < 1 || found.amount > LIMITS.amount)
          problems.push({
            key: 'imports:cell.accessory_amount',
            ...where,
            values: { value, max: LIMITS.amount },
          })
        else return { ...found, is_optional }
        return []
      }),
    )
    const stored = indexBy(storedOf(own ?? null), (it): ArticleRef => it.article_id)
    const refs = distinct([...stored.keys(), ...wanted.map(({ ref }) => ref)])
    if (refs.length > LIMITS.accessories)
      problems.push({
        key: 'imports:cell.too_many',
        row: draft.row,
        field: 'accessories',
        values: { max: LIMITS.accessories },
      })
    const byRef = groupBy(wanted, ({ ref }) => ref)
    for (const [first, second] of byRef.values()) {
      if (first && second)
        notices.push({
          key: 'imports:notice.accessory_twice',
          row: draft.row,
          field: 'accessories',
          values: { value: first.name },
        })
    }
    return [...byRef.values()]
      .flatMap((same) => same.slice(0, 1))
      .filter(
        ({ ref, amount, is_optional }) =>
          stored.get(ref)?.amount !== amount || stored.get(ref)?.is_optional !== is_optional,
      )
  }
  return new Map(owners.map((draft) => [draft, plan(draft)]))
}

export async function writeAccessories(
  tx: Tx,
  saved: { id: number; draft: ArticleDraft; accessories: AccessoryPlan[] }[],
): Promise<void> {
  const ids = new Map<ArticleRef, number>(saved.map(({ draft, id }) => [draft, id]))
  const owners = saved.filter(({ accessories }) => accessories.length > 0)
  const storedOf = await loadAccessories(
    tx.db,
    owners.map(({ id }) => id),
  )
  for (const { id, accessories } of owners) {
    const added = accessories.map(({ ref, ...it }) => ({ ...it, article_id: ids.get(ref) ?? Number(ref) }))
    await saveAccessories(tx, id, [...indexBy([...storedOf(id), ...added], (it) => it.article_id).values()])
  }
}
