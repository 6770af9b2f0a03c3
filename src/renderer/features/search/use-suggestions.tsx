import { readPeriod } from './read-period'
import { CalendarOutlined } from '@ant-design/icons'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlaceRef } from '@shared/api/fields'
import type { SearchAnswer } from '@shared/api/stock'
import { dayOf } from '@shared/care/days'
import { hasRole, type Role } from '@shared/roles'
import { useApiQuery } from '@renderer/api/use-api'
import { useUser } from '@renderer/session/session'
import { openInfo } from '@renderer/shell/info-dialog'
import { navigateTo } from '@renderer/shell/navigation'
import { openPlace } from '@renderer/shell/open-found'
import { useDates } from '@renderer/text/dates'
import { placeText } from '@renderer/text/place-text'
import { Picture } from '@renderer/ui/basics/picture'
import { PlaceIcon } from '@renderer/ui/basics/place-name'

const PER_KIND = 5

export interface Suggestion {
  key: string
  icon: ReactNode
  name: string
  note?: string | null
  open(): void
}

/** Someone who searches wants to read up on an event or person, not to pack for them. */
function showPlace(place: Pick<PlaceRef, 'type' | 'id'>, role: Role): void {
  if (place.type === 'Event') void navigateTo(`/events/${place.id}`)
  else if (place.type === 'User' && role === 'admin') void navigateTo(`/admin/users/${place.id}`)
  else openPlace(place)
}

function placeSuggestion(place: PlaceRef, role: Role): Suggestion {
  return {
    key: `${place.type}:${place.id}`,
    icon: <PlaceIcon place={place} />,
    name: placeText(place),
    open: () => showPlace(place, role),
  }
}

/** What a code stands for, if anything. */
export function codeSuggestion(
  { article, article_entity: entity, packable }: SearchAnswer,
  role: Role,
): Suggestion | null {
  if (packable) return { ...placeSuggestion(packable, role), key: 'code' }
  const found = entity?.article ?? article
  if (!found) return null
  return {
    key: 'code',
    icon: <Picture name={found.icon} size={24} />,
    name: found.name,
    note: entity?.code?.code ?? found.code,
    open: () => openInfo(entity ? { entity_id: entity.id } : { article_id: found.id }),
  }
}

interface Suggestions {
  groups: { title: string; suggestions: Suggestion[] }[]
  isLoading: boolean
  hasFailed: boolean
}

/** Asks the ordinary lists, so that everyone finds just what they may see there. */
export function useSuggestions(q: string): Suggestions {
  const { t } = useTranslation('search')
  const { role } = useUser()
  const dates = useDates()
  const query = { q, per_page: PER_KIND }
  const options = { enabled: q !== '', quiet: true }
  const forCrew = { enabled: q !== '' && hasRole(role, 'staff'), quiet: true }
  const code = useApiQuery('POST search', { ...forCrew, body: { string: q } })
  const [today] = useState(() => dayOf(Date.now(), dates.zone))
  const { words, from, to } = readPeriod(q, today)
  const articles = useApiQuery('GET articles', { ...options, query: { ...query, q: words } })
  const startOf = (day: string, days: number): string => dates.inZone(day).plus({ days }).toISO() ?? ''
  const article_id = articles.data?.data.map(({ id }) => id).join()
  const free = useApiQuery('GET availability', {
    quiet: true,
    enabled: Boolean(from && article_id),
    query: { from: startOf(from ?? today, 0), to: startOf(to ?? today, 1), article_id },
  })
  function freeText(id: number): string | undefined {
    const row = free.data?.data.find((it) => it.article_id === id)
    return row && t(row.available > 0 ? 'booking:free' : 'booking:noneFree', { count: row.available })
  }
  const articlesTitle =
    from && to ? t('freeFromTo', { from: dates.date(from), to: dates.date(to) }) : t('articles')
  const events = useApiQuery('GET events', { ...options, query })
  const containers = useApiQuery('GET places', { ...forCrew, query: { ...query, types: 'Container' } })
  const people = useApiQuery('GET places', { ...forCrew, query: { ...query, types: 'User' } })

  const pieces = useApiQuery('GET stock', { ...forCrew, query: { serial_number: q, per_page: PER_KIND } })

  const byCode = code.data && codeSuggestion(code.data, role)
  const found: Record<string, Suggestion[] | undefined> = {
    code: byCode ? [byCode] : [],
    pieces: pieces.data?.data.map(({ id, article, serial_number }) => ({
      key: `Piece:${id}`,
      icon: <Picture name={article.icon} size={24} />,
      name: article.name,
      note: serial_number,
      open: () => openInfo({ entity_id: id }),
    })),
    articles: articles.data?.data.map(({ id, name, icon, code: note }) => ({
      key: `Article:${id}`,
      icon: <Picture name={icon} size={24} />,
      name,
      note: from ? freeText(id) : note,
      open: () =>
        from && to
          ? void navigateTo(`/articles?${new URLSearchParams({ q: words, from, to })}`)
          : openInfo({ article_id: id }),
    })),
    events: events.data?.data.map(({ id, name, start_at }) => ({
      key: `Event:${id}`,
      icon: <CalendarOutlined aria-hidden />,
      name,
      note: dates.date(start_at),
      open: () => showPlace({ type: 'Event', id }, role),
    })),
    containers: containers.data?.data.map((place) => placeSuggestion(place, role)),
    people: people.data?.data.map((place) => placeSuggestion(place, role)),
  }
  const queries = [code, pieces, articles, events, containers, people]
  return {
    groups: Object.entries(found).flatMap(([kind, suggestions]) =>
      suggestions?.length ? [{ title: kind === 'articles' ? articlesTitle : t(kind), suggestions }] : [],
    ),
    isLoading: queries.some(({ isLoading }) => isLoading),
    hasFailed: queries.some(({ isError }) => isError),
  }
}
