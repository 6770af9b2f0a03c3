// What is free in two warehouses and in the firm, found by counting every time slot. It shares no code with the server.
export const SLOTS = Array.from({ length: 60 }, (_, slot) => slot)
export const RESERVING = ['requested', 'confirmed', 'packing', 'shipping']
const OVERDUE_SLOTS = 6

/** A job, or with `destination` a transfer. Sites are 0 and 1. */
export interface Booking {
  id: number
  site: number
  destination?: number
  status: string
  from: number
  to: number
  booked: number
  out: number
  returned: number
}
export interface Hire {
  id: number
  site: number
  status: string
  from: number
  to: number
  ordered: number
  came: number
  went: number
}
export interface World {
  /** What lies in each warehouse, hired pieces included. */
  lying: number[]
  now: number
  bookings: Booking[]
  hires: Hire[]
}

export const isOpen = (hire: Hire) => hire.status !== 'returned' && hire.status !== 'cancelled'
export const owed = (hire: Hire) => (isOpen(hire) ? hire.came - hire.went : 0)

function load({ now }: World, { destination, status, to, booked, out, returned }: Booking) {
  const takesMore =
    RESERVING.includes(status) && (destination === undefined || (status !== 'shipping' && now < to))
  return takesMore ? Math.max(out, booked - returned) : out
}

/** What a booking adds to what is free at a site, or with none in the firm. Slots before now are not asked. */
function effectOfBooking(world: World, booking: Booking, slot: number, site?: number) {
  const { from, to, out, destination, status } = booking
  const isOver = world.now >= to
  if (site !== undefined && site === destination)
    return slot >= to && !isOver && status !== 'cancelled' ? load(world, booking) : 0
  if (site !== undefined && site !== booking.site) return 0
  if (slot < from) return slot >= world.now ? 0 : out
  if (slot < to || (site !== undefined && destination !== undefined)) return out - load(world, booking)
  return isOver && slot < world.now + OVERDUE_SLOTS ? 0 : out
}

function effectOfHire(hire: Hire, slot: number, site?: number) {
  if ((site ?? hire.site) !== hire.site) return 0
  if (slot >= hire.to) return -owed(hire)
  return hire.status === 'ordered' && slot >= hire.from ? Math.max(0, hire.ordered - hire.came) : 0
}

export function freeAt(world: World, slot: number, site?: number) {
  return [
    ...world.lying.filter((_, each) => (site ?? each) === each),
    ...world.bookings.map((booking) => effectOfBooking(world, booking, slot, site)),
    ...world.hires.map((hire) => effectOfHire(hire, slot, site)),
  ].reduce((total, part) => total + part)
}

export const freeDuring = (world: World, from: number, to: number, site?: number) =>
  Math.min(...SLOTS.slice(from, to).map((slot) => freeAt(world, slot, site)))

/** Whether a shortage in the firm arises or deepens from now on. */
export const isWorse = (before: World, after: World) =>
  SLOTS.slice(before.now).some((slot) => freeAt(after, slot) < Math.min(0, freeAt(before, slot)))
