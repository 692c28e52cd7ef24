/** One page of a list, and the place of its `first` row. A page beyond the end is taken for the last. */
export function pageOf<Row>(list: readonly Row[], page: number, pageSize: number) {
  const first = Math.max(0, Math.min(page, Math.ceil(list.length / pageSize) - 1)) * pageSize;
  return { rows: list.slice(first, first + pageSize), first, matches: list.length };
}
