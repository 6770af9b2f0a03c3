import { lazy, type ReactNode } from 'react'
import { createBrowserRouter, Navigate, type RouteObject } from 'react-router-dom'
import { DESK_HOME, useHomePath } from '@renderer/session/home-path'
import { connectNavigation } from '@renderer/shell/navigation'
import { GuestOnly, RequireRole, RequireSignIn } from './guards'
import { CrashPage } from './layouts/crash-page'
import { PublicLayout } from './layouts/public-layout'
import { Root } from './layouts/root'
import { pageRoutes, type PageRoute } from './routes'

const AppLayout = lazy(() => import('./layouts/app-layout'))

/** Beside the desks themselves, what an account that is limited to them may open. */
const DESK_PAGES = [DESK_HOME, '/staff/conflicts']

function Home(): ReactNode {
  return <Navigate to={useHomePath()} replace />
}

function toRoute({ path, access, page, wide }: PageRoute): RouteObject {
  const Page = lazy(page)
  // The key keeps `/add` and `/edit/:id` from sharing their state.
  let element = <Page key={path} />
  if (access === 'guest') element = <GuestOnly>{element}</GuestOnly>
  else if (access !== 'public')
    element = (
      <RequireRole role={access} isDesk={wide ?? DESK_PAGES.includes(path)}>
        {element}
      </RequireRole>
    )
  return { path, element, handle: { wide }, errorElement: <CrashPage /> }
}

const isOpen = ({ access }: PageRoute): boolean => access === 'guest' || access === 'public'

export const router = createBrowserRouter([
  {
    element: <Root />,
    errorElement: <CrashPage />,
    children: [
      { path: '/', element: <Home /> },
      { path: '/password', element: <Navigate to="/reset-password" replace /> },
      { path: '/switching', element: null },
      { element: <PublicLayout />, children: pageRoutes.filter(isOpen).map(toRoute) },
      {
        element: (
          <RequireSignIn>
            <AppLayout />
          </RequireSignIn>
        ),
        children: pageRoutes.filter((route) => !isOpen(route)).map(toRoute),
      },
      { path: '*', element: <Navigate to="/404" replace /> },
    ],
  },
])

connectNavigation((path, options) => router.navigate(path, options))
