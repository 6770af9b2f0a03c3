const DURATION_MS = 1000

function scrollerOf({ parentElement: parent }: Element): Element {
  if (!parent) return document.documentElement
  const scrolls = parent.scrollHeight > parent.clientHeight && getComputedStyle(parent).overflowY === 'auto'
  return scrolls ? parent : scrollerOf(parent)
}

/** Resolves once the target is in view; null if it already is. The browser's own smooth scrolling has no duration. */
export function scrollToTarget(target: Element): Promise<void> | null {
  const scroller = scrollerOf(target)
  const from = scroller.scrollTop
  target.scrollIntoView({ block: 'nearest', behavior: 'instant' })
  const to = scroller.scrollTop
  if (to === from || window.matchMedia('(prefers-reduced-motion: reduce)').matches) return null
  const start = performance.now()
  return new Promise((resolve) => {
    const step = (): void => {
      const share = Math.min(1, (performance.now() - start) / DURATION_MS)
      scroller.scrollTop = from + ((to - from) * (1 - Math.cos(share * Math.PI))) / 2
      if (share < 1) requestAnimationFrame(step)
      else resolve()
    }
    step()
  })
}
