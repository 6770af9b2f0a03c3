import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { groupBy, sum } from '@shared/iterables'
import { readThingKey, type Cargo, type Things } from '@shared/stock/things'
import { outermost } from '@shared/trips/loading'
import { useDesk } from '@renderer/desk/use-desk'
import type { Replica } from '@renderer/station/replica'
import { LineRow } from '../frame/line-row'

const { compare } = new Intl.Collator(undefined, { numeric: true })
const MAX_ROWS = 300

interface CargoRowsProps {
  stock: Replica
  heading: string
  cargo: Cargo[]
  /** With it, each row says how much of it is among these, and can be ticked off by hand. */
  done?: Things
}

/** What one carries: cases first, and then loose pieces. */
export function CargoRows({ stock, heading, cargo, done }: CargoRowsProps): ReactNode {
  const { t } = useTranslation('desk')
  const notice = useDesk((desk) => desk.notice)
  if (cargo.length === 0) return null
  const inside = groupBy(cargo, (item) => item.place as string)
  const total = (item: Cargo, valueOf: (each: Cargo) => number): number =>
    valueOf(item) + sum(inside.get(item.key) ?? [], (inner) => total(inner, valueOf))

  const rows = outermost(cargo).map((item) => {
    const thing = readThingKey(item.key)
    const box = 'box' in thing ? stock.places.get(thing.box) : undefined
    const article = stock.articles.get(item.article_id ?? 0)
    const piece = 'pieceId' in thing ? stock.pieces.get(thing.pieceId) : undefined
    const { name = '', icon = null, code = '' } = box ?? article ?? {}
    const weight = Math.round(total(item, (each) => each.amount * (each.weight ?? 0)))
    const pieces = box && t('pieces', { count: total(item, (each) => (each.article_id ? each.amount : 0)) })
    const note = [pieces, weight > 0 && t('trips:figures.weight', { weight })].filter(Boolean).join(' · ')
    return { item, isCase: Boolean(box), name, icon, note, code: piece?.code ?? code }
  })
  rows.sort(
    (a, b) =>
      Number(b.isCase) - Number(a.isCase) ||
      compare(a.isCase ? a.code : a.name, b.isCase ? b.code : b.name) ||
      compare(a.code, b.code),
  )

  return (
    <section>
      <h2>{heading}</h2>
      <ul>
        {rows.slice(0, MAX_ROWS).map(({ item, isCase, ...row }) => (
          <LineRow
            key={item.key}
            {...row}
            done={done ? Math.min(item.amount, done[item.key] ?? 0) : item.amount}
            total={done && item.amount}
            canAdd
            isCurrent={notice?.box === item.key}
            isScrolledByList
          />
        ))}
      </ul>
      {rows.length > MAX_ROWS && <p className="desk-empty">{t('more', { count: rows.length - MAX_ROWS })}</p>}
    </section>
  )
}
