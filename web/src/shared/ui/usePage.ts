import { useLocation } from "preact-iso";

/** A list's page number. It lives in the address, so that Back returns to it. */
export function usePage(): [page: number, turnTo: (page: number) => void] {
  const { path, query, route } = useLocation();
  const page = /^[1-9]\d{0,5}$/.test(query.page ?? "") ? Number(query.page) : 1;
  const turnTo = (next: number) =>
    route(`${path}?${new URLSearchParams({ ...query, page: String(next) })}`, true);
  return [page, turnTo];
}
