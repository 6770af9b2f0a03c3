import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useRef, type ReactNode } from 'react'
import { groupBy } from '@shared/iterables'
import { DeskList } from './frame/desk-list'

/** As desk-list.css sets them. */
const [HEADING_PX, ROW_PX] = [32, 56]
/** Up to here the whole list is drawn, so that it can be searched and read aloud. */
const SHORT_LIST = 60
/** The verdict is painted first. */
const SCROLL_DELAY_MS = 50

interface LineSection {
  key: string
  heading: string
  articleIds: number[]
}

interface LineSectionsProps {
  label: string
  sections: LineSection[]
  rowOf: (articleId: number, sectionKey: string) => ReactNode
  /** The first of these articles is scrolled into view whenever this is a new set. */
  current: Set<number>
  empty: string | false
}

/** Draws only the rows in view: with all 500 on the page, painting a verdict takes several frames longer. */
export function LineSections({ label, sections, rowOf, current, empty }: LineSectionsProps): ReactNode {
  const list = useRef<HTMLDivElement>(null)
  const rows = sections.flatMap((section) =>
    section.articleIds.map((id, index) => ({ section, id, isFirst: index === 0 })),
  )
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list.current,
    estimateSize: (index) => ROW_PX + (rows[index]?.isFirst ? HEADING_PX : 0),
    overscan: rows.length > SHORT_LIST ? 4 : SHORT_LIST,
    scrollPaddingStart: HEADING_PX,
  })
  const shape = sections.map((section) => section.articleIds.length).join()
  useEffect(() => virtualizer.measure(), [virtualizer, shape])
  const currentIndex = rows.findIndex(({ id }) => current.has(id))
  useEffect(() => {
    if (currentIndex < 0) return
    const timer = setTimeout(() => virtualizer.scrollToIndex(currentIndex), SCROLL_DELAY_MS)
    return () => clearTimeout(timer)
  }, [virtualizer, currentIndex, current])

  const shown = virtualizer.getVirtualItems()
  const inView = rows.slice(shown[0]?.index ?? 0, (shown.at(-1)?.index ?? -1) + 1)
  // The first section has its heading even where that has long been scrolled past.
  const paddingTop = (shown[0]?.start ?? 0) - (inView[0]?.isFirst === false ? HEADING_PX : 0)
  return (
    <DeskList ref={list} label={label} empty={empty}>
      <div style={{ boxSizing: 'border-box', height: virtualizer.getTotalSize(), paddingTop }}>
        {[...groupBy(inView, (row) => row.section)].map(([{ key, heading }, inSection]) => (
          <section key={key}>
            <h2>{heading}</h2>
            <ul>{inSection.map(({ id }) => rowOf(id, key))}</ul>
          </section>
        ))}
      </div>
    </DeskList>
  )
}
