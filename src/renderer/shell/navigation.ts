import type { NavigateOptions } from 'react-router-dom'

type Navigate = (path: string, options?: NavigateOptions) => Promise<void>

let navigate: Navigate | undefined

export function connectNavigation(routerNavigate: Navigate): void {
  navigate = routerNavigate
}

/** For code outside React; components use `useNavigate`. */
export async function navigateTo(path: string, options?: NavigateOptions): Promise<void> {
  await navigate?.(path, options)
}
