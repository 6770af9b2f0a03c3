/** In rising order: each role may do what the ones before it may. */
export const ROLES = ['user', 'staff', 'admin'] as const
export type Role = (typeof ROLES)[number]

export function hasRole(role: Role | null | undefined, needed: Role): boolean {
  return role != null && ROLES.indexOf(role) >= ROLES.indexOf(needed)
}
