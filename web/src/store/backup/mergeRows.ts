/** What restoring does to one table. */
export interface Merged<Row> {
  /** To be written: new rows, and later states of rows that are there. */
  rows: Row[];
  /** How many of them went another way than the row with their id, and are kept beside it. */
  copies: number;
}

const originalOf = (id: string) => id.replace(/_copy\d+$/, '');

/**
 * Adds restored rows to those that are kept, so that no work is lost and none is there twice.
 *
 * @param continues whether the first row holds all the work of the second
 */
export function mergeRows<Row extends { id: string }>(
  kept: Row[],
  restored: Row[],
  continues: (later: Row, earlier: Row) => boolean,
): Merged<Row> {
  // A row and its copies, by id. Which of them has which id may differ between two devices.
  const families = new Map<string, Map<string, Row>>();
  function familyOf({ id }: Row) {
    const family = families.get(originalOf(id)) ?? new Map<string, Row>();
    families.set(originalOf(id), family);
    return family;
  }
  kept.forEach((row) => familyOf(row).set(row.id, row));

  const merged: Merged<Row> = { rows: [], copies: 0 };
  for (const row of restored) {
    const family = familyOf(row);
    const relatives = [...family.values()];
    if (relatives.some((relative) => continues(relative, row))) continue;
    let id = relatives.find((relative) => continues(row, relative))?.id;
    if (id === undefined) {
      id = row.id;
      for (let number = 2; family.has(id); number++) id = `${originalOf(row.id)}_copy${number}`;
      if (id !== row.id) merged.copies++;
    }
    family.set(id, { ...row, id });
    merged.rows.push({ ...row, id });
  }
  return merged;
}
