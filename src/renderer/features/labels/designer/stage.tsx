import {
  DndContext,
  PointerSensor,
  useDraggable,
  useSensor,
  useSensors,
  type DragMoveEvent,
} from '@dnd-kit/core'
import { useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Box, LabelDesign, LabelElement, LabelMark } from '@shared/api/label-design'
import { LabelPicture } from '@renderer/ui/printing/label-picture'
import { dragBox, type Grip } from './drag-box'

const TALLEST_PIXELS = 340
const STEP_MM = 0.5
const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -STEP_MM, y: 0 },
  ArrowRight: { x: STEP_MM, y: 0 },
  ArrowUp: { x: 0, y: -STEP_MM },
  ArrowDown: { x: 0, y: STEP_MM },
}

interface StageProps {
  design: LabelDesign
  marks: LabelMark[]
  selected: number
  onSelect: (index: number) => void
  onChange: (index: number, box: Box) => void
}

function Frame({
  element,
  index,
  design,
  selected,
  onSelect,
  onChange,
}: StageProps & { element: LabelElement; index: number }): ReactNode {
  const { t } = useTranslation('labels')
  const move = useDraggable({ id: `move ${index}`, data: { index, grip: 'move' } })
  const resize = useDraggable({ id: `resize ${index}`, data: { index, grip: 'resize' } })
  const across = (mm: number): string => `${(100 * mm) / design.width}%`
  const down = (mm: number): string => `${(100 * mm) / design.height}%`
  const name =
    element.type === 'text'
      ? t(`contents.${element.field}`)
      : element.type === 'code'
        ? t(`codeKinds.${element.symbology}`)
        : t('logo')

  function nudge(event: KeyboardEvent): void {
    const step = ARROWS[event.key]
    if (!step) return
    event.preventDefault()
    onChange(index, dragBox(element, event.shiftKey ? 'resize' : 'move', step, design))
  }

  return (
    <div
      className="designer-frame"
      style={{
        left: across(element.x),
        top: down(element.y),
        width: across(element.width),
        height: down(element.height),
      }}
    >
      <button
        ref={move.setNodeRef}
        type="button"
        title={name}
        aria-label={name}
        aria-pressed={index === selected}
        {...move.listeners}
        onFocus={() => onSelect(index)}
        onClick={() => onSelect(index)}
        onKeyDown={nudge}
      />
      {index === selected && (
        <span ref={resize.setNodeRef} className="designer-corner" {...resize.listeners} />
      )}
    </div>
  )
}

/** The label as it will print, with a frame around each element to move and resize it by. */
export function Stage(props: StageProps): ReactNode {
  const { design, marks, onChange } = props
  const paper = useRef<HTMLDivElement>(null)
  const beforeDrag = useRef(design.elements)
  const sensors = useSensors(useSensor(PointerSensor))

  function follow({ active, delta }: DragMoveEvent): void {
    const { index, grip } = active.data.current as { index: number; grip: Grip }
    const box = beforeDrag.current[index]
    const mmPerPixel = design.width / (paper.current?.clientWidth ?? 1)
    if (box) onChange(index, dragBox(box, grip, { x: delta.x * mmPerPixel, y: delta.y * mmPerPixel }, design))
  }

  return (
    <div className="label-table">
      <div
        ref={paper}
        className="designer-paper"
        style={{ maxWidth: (TALLEST_PIXELS * design.width) / design.height }}
      >
        <LabelPicture width={design.width} height={design.height} marks={marks} />
        <DndContext
          sensors={sensors}
          autoScroll={false}
          onDragStart={() => (beforeDrag.current = design.elements)}
          onDragMove={follow}
        >
          {design.elements.map((element, index) => (
            <Frame key={index} {...props} element={element} index={index} />
          ))}
        </DndContext>
      </div>
    </div>
  )
}
