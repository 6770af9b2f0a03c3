import axios, { type AxiosError, type AxiosResponse } from 'axios'
import i18next from 'i18next'
import type { ApiBody, ApiParams, ApiQuery, ApiResponse, RouteKey } from '@shared/api/api'
import { splitRouteKey } from '@shared/api/route'
import { usePreferences } from '@renderer/device/preferences'
import { useStationSettings } from '@renderer/device/station-settings'
import { useSession } from '@renderer/session/session'
import { ApiError } from './api-error'

const DEFAULT_TIMEOUT_MS = 30_000
/** What a proxy answers for a server that is down. */
const GATEWAY_STATUSES = [502, 503, 504]

export type Answer<Key extends RouteKey> = ApiResponse<Key, Blob>

export interface SendOptions<Key extends RouteKey> {
  params?: ApiParams<Key>
  query?: ApiQuery<Key>
  body?: ApiBody<Key, Blob>
  token?: string | null
  idempotencyKey?: string
  /** In milliseconds; 0 waits for ever. */
  timeout?: number
  signal?: AbortSignal
  /** `stream` answers with a `ReadableStream`. */
  responseType?: 'blob' | 'stream'
  headers?: Record<string, string>
}

// Rampe uses no cookies, and looking for one blocks the page while the browser is asked.
const http = axios.create({ adapter: 'fetch', withXSRFToken: false })

export function apiUrl(path: string): string {
  return `${useSession.getState().serverUrl}/api/v1/${path}`
}

/** Worded only when it is shown: without a network, the first call fails before the texts have loaded. */
class NoAnswer extends ApiError {
  override get text(): string {
    return i18next.t('request.unreachable')
  }
}

async function toApiError({ response, code }: AxiosError): Promise<ApiError> {
  if (!response) {
    if (code === 'ERR_CANCELED') return new ApiError(code, null, undefined)
    useSession.setState({ isOnline: false })
    return new NoAnswer('No answer', null, undefined)
  }
  const { status, data } = response
  const isRaw = data instanceof Blob || data instanceof ReadableStream
  const body: unknown = isRaw ? await new Response(data).json().catch(() => undefined) : data
  const error = new ApiError(i18next.t('request.failed', { status }), status, body)
  useSession.setState({ isOnline: error.code !== undefined || !GATEWAY_STATUSES.includes(status) })
  return error
}

function fileOf({ data, headers }: AxiosResponse<Blob>): File {
  const disposition = String(headers['content-disposition'] ?? '')
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1]
  const name = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/i.exec(disposition)?.[1]
  return new File([data], name ?? 'rampe', { type: data.type })
}

/** One request, with no regard to the session. Screens use `api`. */
export async function send<Key extends RouteKey>(
  key: Key,
  options: SendOptions<Key> = {},
): Promise<Answer<Key>> {
  const { method, path } = splitRouteKey(key)
  const { token, idempotencyKey, body, responseType } = options
  const params = (options.params ?? {}) as Record<string, string | number>
  const station = useStationSettings.getState()
  try {
    const response = await http.request({
      method,
      url: apiUrl(path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))),
      params: options.query,
      data: body,
      timeout: options.timeout ?? DEFAULT_TIMEOUT_MS,
      signal: options.signal,
      responseType,
      headers: {
        'Accept-Language': usePreferences.getState().language,
        'X-Station-Id': station.id,
        'X-Station-Name': encodeURIComponent(station.name),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
        ...((body as unknown) instanceof Blob && { 'Content-Type': 'application/octet-stream' }),
        ...options.headers,
      },
    })
    if (!useSession.getState().isOnline) useSession.setState({ isOnline: true })
    return (responseType === 'blob' ? fileOf(response) : response.data) as Answer<Key>
  } catch (error) {
    throw axios.isAxiosError(error) ? await toApiError(error) : error
  }
}
